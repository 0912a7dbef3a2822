import { masterMetadata, masterPage } from "@/components/masters/master-page";

export const metadata = masterMetadata("serviceType");

export default masterPage("serviceType");
