export { answerRateExport as POST } from "@/lib/web/export-route";
