import { masterMetadata, masterPage } from "@/components/directory/masters/master-page";

export const metadata = masterMetadata("product");

export default masterPage("product");
