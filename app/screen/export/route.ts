export { answerExportPlan as POST } from "@/lib/web/export-route";
