export { answerBannerImage as GET } from "@/lib/web/media-routes";
