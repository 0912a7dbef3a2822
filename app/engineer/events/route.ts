export { answerEvents as PUT } from "@/lib/web/job-route";
