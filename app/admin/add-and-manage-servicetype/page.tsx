import { masterMetadata, masterPage } from "@/components/directory/masters/master-page";

export const metadata = masterMetadata("serviceType");

export default masterPage("serviceType");
