import { masterMetadata, masterPage } from "@/components/masters/master-page";

export const metadata = masterMetadata("brand");

export default masterPage("brand");
