import { confirmWebhook, receiveWebhook } from "@/lib/messaging/whatsapp-webhook/webhook";
import { GUEST } from "@/lib/platform/access/actor";
import { describeFailure } from "@/lib/platform/access/problem";
import { problemResponse } from "@/lib/rest/errors";
import { readBounded } from "@/lib/rest/request";

const MOST_BYTES = 4_000_000;

export async function answerHandshake(request: Request): Promise<Response> {
  const hub = (name: string): string => new URL(request.url).searchParams.get(`hub.${name}`) ?? "";
  try {
    const input = { mode: hub("mode"), token: hub("verify_token"), challenge: hub("challenge") };
    return new Response(await confirmWebhook(GUEST, input), { headers: { "Content-Type": "text/plain" } });
  } catch (error) {
    return problemResponse(describeFailure(error));
  }
}

export async function answerWebhook(request: Request): Promise<Response> {
  try {
    const body = new Uint8Array(await (await readBounded(request, MOST_BYTES)).arrayBuffer());
    await receiveWebhook(GUEST, { body, signature: request.headers.get("x-hub-signature-256") ?? "" });
    return new Response(null, { status: 200 });
  } catch (error) {
    return problemResponse(describeFailure(error));
  }
}
