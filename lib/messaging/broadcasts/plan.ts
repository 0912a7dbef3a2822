import { z } from "zod";
import type { Db } from "@/db/connection";
import type { Provider } from "@/lib/messaging/whatsapp/provider";
import {
  LONGEST_PART,
  overlongPart,
  type Template,
  type Values,
  variableLabel,
} from "@/lib/messaging/whatsapp/template";
import type { Actor } from "@/lib/platform/access/actor";
import { query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { formatCount, REQUIRED } from "@/lib/values/text";
import { countReasons, type Skipped, skipReasons } from "./audience";
import { callValuesOf } from "./call-values";
import { type Header, readHeader } from "./header";
import { type Draft, draftInput } from "./inputs";
import { findRepeats, REPEAT } from "./repeats";
import { requireProvider, usableTemplate } from "./templates";

type Recipient = { phone: string; values: Values; skip?: string };

export type Plan = {
  provider: Provider;
  template: Template;
  header: Header;
  fingerprint: string;
  recipients: Recipient[];
};

/** WhatsApp refuses line breaks, tabs and runs of spaces in a value. */
function tidy(value: string): string {
  return value.replace(/\s+/g, " ");
}

function tooLong(part: keyof typeof LONGEST_PART): string {
  return `The ${part} would be over WhatsApp's ${formatCount(LONGEST_PART[part])} characters`;
}

function checkDraft(provider: Provider, template: Template, { fills, fileId }: Draft): void {
  const fields: Record<string, string> = {};
  const shortest: Values = {};
  for (const { key } of template.variables) {
    if (!fills[key]?.field && !fills[key]?.text) fields[key] = REQUIRED;
    shortest[key] = fills[key]?.field ? "-" : tidy(fills[key]?.text ?? "");
  }
  if (template.headerMedia && provider.uploadMedia && !fileId) {
    fields.fileId = `Attach the header's ${template.headerMedia.kind}`;
  }
  if (Object.keys(fields).length > 0) throw new Refusal("invalid", "The message is not complete", { fields });

  const part = overlongPart(template, shortest);
  if (!part) return;
  for (const variable of template.variables) {
    if (variable.part === part && !fills[variable.key]?.field) fields[variable.key] = tooLong(part);
  }
  throw new Refusal("invalid", tooLong(part), { fields });
}

/** A value is never cut to fit, since half a name or date would mislead. */
export function whyUnfit(template: Template, values: Values): string | undefined {
  const empty = template.variables.find(({ key }) => !values[key]);
  if (empty) return `No value for ${variableLabel(empty)}`;
  const part = overlongPart(template, values);
  return part && tooLong(part);
}

/** `asService` is for a preview of what a gateway template would do as a service message. */
export async function planBroadcast(db: Db, actor: Actor, draft: Draft, asService = false): Promise<Plan> {
  const provider = requireProvider();
  const stored = await usableTemplate(db, provider, draft.templateId);
  const template = asService && provider.name === "gateway" ? { ...stored, marketing: false } : stored;
  checkDraft(provider, template, draft);
  const header = await readHeader(actor, provider, template, draft);

  const fields = template.variables.flatMap(({ key }) => draft.fills[key]?.field ?? []);
  const calls = await callValuesOf(db, actor, draft, fields);
  const reasons = await skipReasons(db, draft.numbers, template.marketing === true);
  const recipients = draft.numbers.map((phone): Recipient => {
    const values: Values = {};
    for (const { key } of template.variables) {
      const fill = draft.fills[key];
      values[key] = tidy((fill?.field && calls.get(phone)?.[fill.field]) || fill?.text || "");
    }
    return { phone, values, skip: reasons.get(phone) ?? whyUnfit(template, values) };
  });
  const fingerprint = [provider.name, template.id, header.digest].join(":");
  return { provider, template, header, fingerprint, recipients };
}

export type Guarded = {
  recipients: Recipient[];
  going: Recipient[];
  /** A broadcast that already has some of these messages. */
  earlierId?: number;
};

/** Skips those who have had the message. */
export async function guardRepeats(db: Db, plan: Plan): Promise<Guarded> {
  const repeats = await findRepeats(
    db,
    plan.fingerprint,
    plan.recipients.filter(({ skip }) => !skip),
  );
  const recipients = plan.recipients.map((each) =>
    repeats.has(each.phone) ? { ...each, skip: REPEAT } : each,
  );
  return { recipients, going: recipients.filter(({ skip }) => !skip), earlierId: [...repeats.values()][0] };
}

export type Preview = {
  count: number;
  skipped: Skipped;
  first: Recipient | null;
  /** Null until an admin has said which kind a gateway template is. */
  marketing: boolean | null;
  hasRepeats: boolean;
};

export const previewBroadcast = query({
  roles: ["admin"],
  input: draftInput.extend({ asService: z.boolean().default(false) }),
  async run({ db, actor, input }): Promise<Preview> {
    const plan = await planBroadcast(db, actor, input, input.asService);
    const { recipients, going, earlierId } = await guardRepeats(db, plan);
    return {
      count: going.length,
      skipped: countReasons(recipients.flatMap(({ skip }) => skip ?? [])),
      first: going[0] ?? null,
      marketing: plan.template.marketing,
      hasRepeats: earlierId !== undefined,
    };
  },
});
