export { answerUpload as PUT } from "@/lib/web/media-routes";
