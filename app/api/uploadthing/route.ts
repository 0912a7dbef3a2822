export { answerDirectUpload as POST } from "@/lib/web/uploadthing-route";
