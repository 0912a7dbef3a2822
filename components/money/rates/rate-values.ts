import type { Doubts } from "@/components/form/use-doubts";
import {
  ANY_CALL,
  type NewRate,
  RATE_LABELS,
  type Rate,
  SCOPE_FIELDS,
  type Scope,
} from "@/lib/money/rates/rate";
import type { Day } from "@/lib/values/day";

/** What the form starts with. `changes` is the rate that it follows on from. */
export type RateDraft = Partial<NewRate> & { from: Day; changes?: Rate };

const TYPED = ["serviceCharge", "incentive", "withinDays", "commission", "commissionPercent"] as const;

export type RateValues = Scope & Record<"from" | (typeof TYPED)[number], string>;

export function valuesOf(draft: RateDraft): RateValues {
  const values = { ...ANY_CALL, from: draft.from } as RateValues;
  for (const field of SCOPE_FIELDS) values[field] = draft[field] ?? null;
  for (const field of TYPED) values[field] = String(draft[field] ?? "");
  return {
    ...values,
    commissionPercent: values.commissionPercent && String(Number(values.commissionPercent)),
  };
}

/** Each amount is found by itself, so leaving one out of a later rate does not end it. */
export function doubtsOf({ changes }: RateDraft, values: RateValues): Doubts {
  if (!changes) return {};
  const stays = (had: unknown, label: string, ...typed: string[]): string | undefined =>
    had !== null && typed.join("").trim() === ""
      ? `${label} is empty, so the earlier one goes on. To stop it, type 0.`
      : undefined;
  return {
    from:
      values.from < changes.from
        ? "This starts before the rate that you are changing, which will still take over from its own day."
        : undefined,
    serviceCharge: stays(changes.serviceCharge, RATE_LABELS.serviceCharge, values.serviceCharge),
    incentive: stays(changes.incentive, RATE_LABELS.incentive, values.incentive),
    commission: stays(
      changes.commission ?? changes.commissionPercent,
      RATE_LABELS.commission,
      values.commission,
      values.commissionPercent,
    ),
  };
}
