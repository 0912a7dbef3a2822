import { copyText } from "@/components/client/copy-text";
import type { Call } from "@/lib/service/calls/call";
import { leadText } from "@/lib/service/calls/lead";

export function copyLead(call: Call): Promise<void> {
  return copyText(leadText(call), "Lead copied to clipboard");
}
