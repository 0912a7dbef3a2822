// Safe in the browser.

import type { RecipientOutcome } from "@/lib/messaging/broadcasts/broadcast";
import type { ProviderName } from "@/lib/messaging/whatsapp/provider";
import type { Template } from "@/lib/messaging/whatsapp/template";

/** What can fill a variable. `ifEmpty` stands in where the call has no such thing, since WhatsApp takes no blank. */
export const FIELDS = {
  name: { label: "Customer's name", sample: "Asha Banerjee" },
  callNumber: { label: "Call number", sample: "CB-1042", ifEmpty: "-" },
  appliance: { label: "Appliance", sample: "Voltas Split AC" },
  day: { label: "Visit's day", sample: "Mon 20 Apr", ifEmpty: "a day to be fixed" },
  slot: { label: "Visit's slot", sample: "09:00–11:00", ifEmpty: "during the day" },
  engineer: { label: "Engineer's first name", sample: "Ravi", ifEmpty: "our engineer" },
  amount: { label: "Amount", sample: "₹1,250.00", ifEmpty: "not billed" },
  trackingLink: { label: "Tracking link", sample: "/track/c4f2" },
  estimateLink: { label: "Estimate's link", sample: "/estimate/9b1e" },
  billLink: { label: "Bill's link, or else tracking link", sample: "/bill/7d3a" },
  contractNumber: { label: "Contract number", sample: "AMC-00042" },
  contractEnd: { label: "Contract's end", sample: "31/03/2027" },
  business: { label: "Business name", sample: "Your service centre", ifEmpty: "your service centre" },
  businessPhone: { label: "Business phone", sample: "9100000100", ifEmpty: "our office" },
} satisfies Record<string, { label: string; sample: string; ifEmpty?: string }>;

export type UpdateField = keyof typeof FIELDS;

/** A link is held as its path. */
export type Facts = Partial<Record<UpdateField, string | null>>;

export const isLink = (field: UpdateField | null): boolean => field?.endsWith("Link") === true;

const OF_ANY = ["name", "appliance", "business", "businessPhone"] as const;
const OF_CALL = [...OF_ANY, "callNumber", "day", "slot", "engineer", "trackingLink"] as const;

type KindInfo = {
  label: string;
  when: string;
  fields: readonly UpdateField[];
  /** For a chat link, and as a text to have approved. Its fields, in order, are also the mapping that is proposed. */
  wording: string;
};

export const KINDS = {
  received: {
    label: "Call received",
    when: "A new open call is logged, accepted or imported.",
    fields: OF_CALL,
    wording:
      "Hello {{name}}, we have your request {{callNumber}} for your {{appliance}}. Follow it at {{trackingLink}} Thank you, {{business}}.",
  },
  visit: {
    label: "Visit booked or moved",
    when: "A visit gets an engineer and a day, or another day or slot.",
    fields: OF_CALL,
    wording:
      "Hello {{name}}, your visit is booked for {{day}}, {{slot}}. To follow or change it, open {{trackingLink}} Thank you, {{business}}.",
  },
  visitOff: {
    label: "Visit called off",
    when: "A visit whose day was sent loses that day, or its call is cancelled.",
    fields: [...OF_ANY, "callNumber", "trackingLink"],
    wording:
      "Hello {{name}}, the visit that we booked for your {{appliance}} is called off. See how your request stands at {{trackingLink}} Thank you, {{business}}.",
  },
  onTheWay: {
    label: "Engineer on the way",
    when: "The engineer or the office marks the visit On the way.",
    fields: OF_CALL,
    wording:
      "Hello {{name}}, {{engineer}} is on the way to see your {{appliance}}. Follow the visit at {{trackingLink}} Thank you, {{business}}.",
  },
  part: {
    label: "Waiting for a part",
    when: "A call becomes Part Pending.",
    fields: OF_CALL,
    wording:
      "Hello {{name}}, your {{appliance}} needs a part. We will book a visit when it arrives. Follow it at {{trackingLink}} Thank you, {{business}}.",
  },
  estimate: {
    label: "Estimate ready",
    when: "An estimate is made, and waits for the customer's answer.",
    fields: [...OF_CALL, "amount", "estimateLink"],
    wording:
      "Hello {{name}}, the estimate for your {{appliance}} is {{amount}}. Approve or decline it at {{estimateLink}} Thank you, {{business}}.",
  },
  finished: {
    label: "Job finished",
    when: "A call is finished.",
    fields: [...OF_CALL, "amount", "billLink"],
    wording:
      "Hello {{name}}, the work on your {{appliance}} is finished. See the details and rate it at {{billLink}} Thank you, {{business}}.",
  },
  contractEnding: {
    label: "Contract ending",
    when: "A contract that is not renewed has 30 days left.",
    fields: [...OF_ANY, "contractNumber", "contractEnd"],
    wording:
      "Hello {{name}}, the maintenance contract for your {{appliance}} ends on {{contractEnd}}. To renew it, call {{businessPhone}}. Thank you, {{business}}.",
  },
} satisfies Record<string, KindInfo>;

export type UpdateKind = keyof typeof KINDS;
export type CallKind = Exclude<UpdateKind, "contractEnding">;
export const UPDATE_KINDS = Object.keys(KINDS) as UpdateKind[];

/** With a field, `text` stands in where that is empty. */
export type UpdateFill = { field: UpdateField | null; text: string };

export type SetUp = {
  kind: UpdateKind;
  active: boolean;
  provider: ProviderName;
  template: Template;
  /** By variable key. */
  fills: Record<string, UpdateFill>;
  fault: string | null;
};

export type Update = {
  id: number;
  kind: UpdateKind;
  callId: number | null;
  contractId: number | null;
  /** The call's or the contract's number, and the customer's name. */
  about: string;
  phone: string;
  at: string;
  outcome: RecipientOutcome;
  reason: string | null;
  words: string | null;
};

const LOCAL_HOST =
  /^(\[.*|[^.]+|.*\.(localhost|local|lan|internal)|(0|10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)$/;

/** Whether a customer's phone could not open it. */
export const isLocalAddress = (address: string): boolean =>
  URL.canParse(address) && LOCAL_HOST.test(new URL(address).hostname);
