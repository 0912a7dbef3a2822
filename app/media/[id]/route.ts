export { answerDiscard as DELETE, answerFile as GET } from "@/lib/web/media-routes";
