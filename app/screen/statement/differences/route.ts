export { answerDifferencesExport as POST } from "@/lib/web/export-route";
