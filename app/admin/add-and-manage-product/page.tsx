import { masterMetadata, masterPage } from "@/components/masters/master-page";

export const metadata = masterMetadata("product");

export default masterPage("product");
