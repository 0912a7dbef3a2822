import { z } from "zod";
import type { Failure } from "./provider";
import { type Answer, quote, resultOfStatus } from "./request";

export const STOPPED_OFFERS = "Has stopped offers";
export const MARKETING_CAP = "Meta's limit on marketing messages to this person was reached";

const slowDown: Failure = { kind: "later", reason: "Meta asked us to slow down", everyone: true };
const unavailable: Failure = { kind: "later", reason: "Meta is unavailable for now", everyone: true };
const fault = (reason: string): Failure => ({ kind: "fault", reason });

const META_ERRORS: Record<number, Failure> = {
  4: slowDown,
  80007: slowDown,
  130429: slowDown,
  131056: { kind: "later", reason: "Too many messages to this number just now", everyone: false },
  2: unavailable,
  131016: unavailable,
  131057: unavailable,
  131000: { kind: "later", reason: "Meta had a temporary fault", everyone: false },
  131026: { kind: "refused", reason: "Undeliverable: the number may not be on WhatsApp" },
  131049: { kind: "refused", reason: MARKETING_CAP, afterSeconds: 86_400 },
  131050: { kind: "stoppedOffers", reason: STOPPED_OFFERS },
  190: fault("Meta refused the access token. Set a new META_ACCESS_TOKEN"),
  368: fault("Meta has blocked the account for a policy violation"),
  131031: fault("Meta has locked the account"),
  131042: fault("The account's payment method at Meta has a problem"),
  131045: fault("The sending number is not properly registered with Meta"),
  131048: fault("Meta has limited the number because of spam reports"),
  131063: fault("Meta does not let the account send this template"),
  131064: fault("Meta has limited the account's messages"),
  132000: fault("The template now takes a different number of variables"),
  132001: fault("The template no longer exists in this language"),
  132007: fault("The template breaks one of Meta's policies"),
  132012: fault("A variable or the header does not fit the template"),
  132015: fault("Meta has paused the template for low quality"),
  132016: fault("Meta has disabled the template"),
};

/** As it comes both in a reply and by webhook. */
export const metaError = z.object({
  code: z.int32(),
  title: z.string().nullish(),
  message: z.string().nullish(),
  error_data: z.object({ details: z.string() }).nullable().catch(null),
});

type MetaError = z.output<typeof metaError>;

/** Our words for a code that we know, then Meta's best. */
export function describeError({ code, title, message, error_data }: MetaError): string {
  const [ours, details] = [META_ERRORS[code]?.reason, error_data?.details];
  if (!ours) return quote(details || message || title || `Meta's error ${code}`);
  return details ? `${ours}. Meta says: ${quote(details)}` : ours;
}

/** Undefined for a code that we do not know. */
export function failureOfCode(code: number, reason: string): Failure | undefined {
  const known = META_ERRORS[code];
  return known && { ...known, reason };
}

export function metaFailure(answer: Answer): Failure {
  if (typeof answer === "string") return resultOfStatus(answer);
  const error = z.object({ error: metaError }).safeParse(answer.body).data?.error;
  if (!error) return resultOfStatus(answer);
  const reason = describeError(error);
  const known = failureOfCode(error.code, reason) ?? resultOfStatus(answer, reason);
  return known.kind === "later" ? { ...known, afterSeconds: answer.retryAfter } : known;
}
