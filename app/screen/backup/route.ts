export { answerNewBackup as GET } from "@/lib/web/backup-routes";
