import { settings } from "@/lib/platform/settings/settings";
import type { Failure } from "./provider";

const PATIENCE_MS = 20_000;
const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT)$/;

export type Reply = { status: number; body: unknown; retryAfter?: number };

/** `unreachable` proves that nothing left. After `unanswered`, the provider may have acted. */
export type Answer = Reply | "unreachable" | "unanswered";

/** Never throws, because a network error can quote an address that holds a key. */
export async function ask(url: string | URL, init: RequestInit = {}): Promise<Answer> {
  try {
    // A redirect would carry the keys to an address that no setting names.
    const response = await fetch(url, {
      ...init,
      redirect: "manual",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return {
      status: response.status,
      body: await response.json().catch(() => null),
      retryAfter: Number(response.headers.get("retry-after")) || undefined,
    };
  } catch (error) {
    const code = (error as { cause?: { code?: string } }).cause?.code;
    return NEVER_CONNECTED.test(code ?? "") ? "unreachable" : "unanswered";
  }
}

export function postJson(url: string, body: object, headers: Record<string, string> = {}): Promise<Answer> {
  return ask(url, {
    method: "POST",
    headers: { ...headers, "content-type": "application/json" },
    body: JSON.stringify(body),
  });
}

/** What an answer means when its body says nothing that we know. */
export function resultOfStatus(answer: Answer, detail?: string): Failure {
  if (answer === "unreachable")
    return { kind: "later", reason: "The provider cannot be reached", everyone: true };
  if (answer === "unanswered") return { kind: "uncertain", reason: "The provider did not answer" };
  const { status, retryAfter: afterSeconds } = answer;
  const said = detail ? `: ${quote(detail)}` : ` (${status})`;
  if (status === 429)
    return { kind: "later", reason: "The provider asked us to slow down", everyone: true, afterSeconds };
  if (status === 401 || status === 403)
    return { kind: "fault", reason: `The provider refused our keys${said}` };
  if (status === 404 || (status >= 300 && status < 400)) {
    return { kind: "fault", reason: `The provider's address or the template was not found${said}` };
  }
  if (status >= 400 && status < 500) return { kind: "refused", reason: `The provider refused it${said}` };
  return { kind: "uncertain", reason: `The provider's answer was unclear${said}` };
}

/** A provider's own words, fit to store and show: some repeat the key that they refuse. */
export function quote(text: string): string {
  const { META_ACCESS_TOKEN, GATEWAY_AUTH_KEY, GATEWAY_APP_KEY } = settings();
  const hidden = [META_ACCESS_TOKEN, GATEWAY_AUTH_KEY, GATEWAY_APP_KEY].reduce<string>(
    (rest, key) => (key ? rest.replaceAll(key, "[key]").replaceAll(encodeURIComponent(key), "[key]") : rest),
    text,
  );
  return hidden.replace(/\p{Cc}/gu, " ").slice(0, 300);
}
