export { answerBrandExport as POST } from "@/lib/web/export-route";
