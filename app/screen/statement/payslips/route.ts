export { answerPayslipExport as POST } from "@/lib/web/export-route";
