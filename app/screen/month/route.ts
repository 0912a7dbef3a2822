export { answerMonthExport as POST } from "@/lib/web/export-route";
