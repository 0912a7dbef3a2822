export { Random } from "@/lib/values/random";
