import { masterMetadata, masterPage } from "@/components/masters/master-page";

export const metadata = masterMetadata("engineer");

export default masterPage("engineer");
