export { answerCommissionExport as POST } from "@/lib/web/export-route";
