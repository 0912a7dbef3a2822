import { masterMetadata, masterPage } from "@/components/directory/masters/master-page";

export const metadata = masterMetadata("engineer");

export default masterPage("engineer");
