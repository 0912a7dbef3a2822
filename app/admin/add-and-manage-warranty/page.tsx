import { masterMetadata, masterPage } from "@/components/directory/masters/master-page";

export const metadata = masterMetadata("warranty");

export default masterPage("warranty");
