import { masterMetadata, masterPage } from "@/components/masters/master-page";

export const metadata = masterMetadata("warranty");

export default masterPage("warranty");
