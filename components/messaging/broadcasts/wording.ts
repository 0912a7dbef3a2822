import type { Tone } from "@/components/ui/badge";
import {
  acceptedCount,
  type Broadcast,
  type Counts,
  type FetchedRange,
  type RecipientOutcome,
} from "@/lib/messaging/broadcasts/broadcast";
import { formatDays } from "@/lib/values/day-range";
import { formatCount } from "@/lib/values/text";

export const POLL_MS = 1000;
export const SEND_FAILED = "Failed to send message.";

type Look = { label: string; tone: Tone };

export const STATE_LOOKS: Record<Broadcast["state"], Look> = {
  sending: { label: "Sending", tone: "primary" },
  paused: { label: "Paused", tone: "warning" },
  cancelled: { label: "Cancelled", tone: "neutral" },
  finished: { label: "Finished", tone: "neutral" },
};

export const OUTCOME_LOOKS: Record<RecipientOutcome, Look> = {
  waiting: { label: "Waiting", tone: "primary" },
  held: { label: "Paused", tone: "warning" },
  accepted: { label: "Accepted", tone: "success" },
  delivered: { label: "Delivered", tone: "success" },
  read: { label: "Read", tone: "success" },
  failed: { label: "Failed", tone: "danger" },
  unknown: { label: "Unknown", tone: "warning" },
  skipped: { label: "Skipped", tone: "neutral" },
  cancelled: { label: "Cancelled", tone: "neutral" },
};

/** Such as "12 accepted, 1 failed". */
export function describeCounts(counts: Counts): string {
  const { failed, unknown, skipped, cancelled, waiting, held } = counts;
  return Object.entries({
    accepted: acceptedCount(counts),
    failed,
    unknown,
    skipped,
    cancelled,
    waiting: waiting + held,
  })
    .filter(([, count]) => count > 0)
    .map(([word, count]) => `${formatCount(count)} ${word}`)
    .join(", ");
}

export const AUDIENCE_LABELS = {
  followUps: "Follow-ups",
  contracts: "Contracts ending",
  warranties: "Warranties ending",
};

export function describeAudience(range: FetchedRange): string {
  return `${range.audience ? AUDIENCE_LABELS[range.audience] : "Follow-ups of"} ${formatDays(range)}`;
}
