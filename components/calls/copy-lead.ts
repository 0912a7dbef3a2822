import { copyText } from "@/components/shell/copy-text";
import type { Call } from "@/lib/calls/call";
import { leadText } from "@/lib/calls/lead";

export function copyLead(call: Call): Promise<void> {
  return copyText(leadText(call), "Lead copied to clipboard");
}
