export { answerHandshake as GET, answerWebhook as POST } from "@/lib/web/whatsapp-webhook";
