export { answerForBrandExport as POST } from "@/lib/web/export-route";
