import { answerScreenQuery } from "@/lib/web/screen-route";

export async function GET(
  request: Request,
  { params }: { params: Promise<{ query: string }> },
): Promise<Response> {
  return answerScreenQuery((await params).query, request);
}
