export { answerDayBookExport as POST } from "@/lib/web/export-route";
