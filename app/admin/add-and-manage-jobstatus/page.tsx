import { masterMetadata, masterPage } from "@/components/directory/masters/master-page";

export const metadata = masterMetadata("jobStatus");

export default masterPage("jobStatus");
