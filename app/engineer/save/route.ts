export { answerSaveJob as PUT } from "@/lib/web/job-route";
