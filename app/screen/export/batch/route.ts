export { answerExportBatch as POST } from "@/lib/web/export-route";
