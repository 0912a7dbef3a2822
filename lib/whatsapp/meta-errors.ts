import { z } from "zod";
import type { SendResult } from "./provider";
import { type Answer, resultOfStatus } from "./request";

type Failure = Exclude<SendResult, { kind: "accepted" }>;

const slowDown: Failure = { kind: "later", reason: "Meta asked us to slow down", everyone: true };

export const META_ERRORS: Record<number, Failure> = {
  4: slowDown,
  80007: slowDown,
  130429: slowDown,
  131056: { kind: "later", reason: "Too many messages to this number just now", everyone: false },
  131026: { kind: "refused", reason: "Undeliverable: the number may not be on WhatsApp" },
  131049: { kind: "refused", reason: "Meta's limit on marketing messages to this person was reached" },
  131050: { kind: "optedOut", reason: "Opted out" },
  190: { kind: "fault", reason: "Meta refused the access token. Set a new META_ACCESS_TOKEN" },
  368: { kind: "fault", reason: "Meta has blocked the account for a policy violation" },
  131042: { kind: "fault", reason: "The account's payment method at Meta has a problem" },
  131048: { kind: "fault", reason: "Meta has limited the number because of spam reports" },
  132000: { kind: "fault", reason: "The template now takes a different number of variables" },
  132001: { kind: "fault", reason: "The template no longer exists in this language" },
  132012: { kind: "fault", reason: "A variable or the header does not fit the template" },
  132015: { kind: "fault", reason: "Meta has paused the template for low quality" },
  132016: { kind: "fault", reason: "Meta has disabled the template" },
};

const errorBody = z.object({ error: z.object({ code: z.number(), message: z.string().optional() }) });

export function metaFailure(answer: Answer): Failure {
  if (typeof answer === "string") return resultOfStatus(answer);
  const error = errorBody.safeParse(answer.body).data?.error;
  const known = error && META_ERRORS[error.code];
  if (!known) return resultOfStatus(answer, error?.message);
  return known.kind === "later" ? { ...known, afterSeconds: answer.retryAfter } : known;
}
