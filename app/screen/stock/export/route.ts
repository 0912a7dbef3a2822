export { answerStockExport as POST } from "@/lib/web/export-route";
