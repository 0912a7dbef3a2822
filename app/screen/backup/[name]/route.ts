export { answerKeptBackup as GET } from "@/lib/web/backup-routes";
