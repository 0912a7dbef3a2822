import { masterMetadata, masterPage } from "@/components/masters/master-page";

export const metadata = masterMetadata("jobStatus");

export default masterPage("jobStatus");
