import { z } from "zod";
import type { Db } from "@/db/connection";
import type { Actor } from "@/lib/access/actor";
import { query } from "@/lib/access/operation";
import { Refusal } from "@/lib/access/refusal";
import { REQUIRED } from "@/lib/values/text";
import { currentProvider } from "@/lib/whatsapp/current-provider";
import type { Provider } from "@/lib/whatsapp/provider";
import { type Template, type Values, variableLabel } from "@/lib/whatsapp/template";
import { countReasons, type Skipped, skipReasons } from "./audience";
import { LONGEST_VALUE } from "./broadcast";
import { callValuesOf } from "./call-values";
import { type Draft, draftInput } from "./inputs";

type Recipient = { phone: string; values: Values; skip?: string };
export type Plan = { provider: Provider; template: Template; marketing: boolean; recipients: Recipient[] };

function requireProvider(): Provider {
  const provider = currentProvider();
  if (!provider) throw new Refusal("conflict", "No WhatsApp provider is set up, so nothing can be sent.");
  return provider;
}

export const listTemplates = query({
  roles: ["admin"],
  input: z.object({}),
  run: async (): Promise<Template[]> => requireProvider().listTemplates(),
});

function checkDraft(provider: Provider, template: Template, draft: Draft): void {
  if (template.unsupported)
    throw new Refusal("invalid", `Callbook cannot fill this template's ${template.unsupported}`);
  const fields: Record<string, string> = {};
  for (const { key } of template.variables) {
    if (!draft.fills[key]?.field && !draft.fills[key]?.text) fields[key] = REQUIRED;
  }
  if (template.headerMedia && provider.uploadMedia && !draft.fileId) {
    fields.fileId = `Attach the header's ${template.headerMedia.kind}`;
  }
  if (typeof (template.marketing ?? draft.marketing) !== "boolean")
    fields.marketing = "Say whether this is marketing";
  if (Object.keys(fields).length > 0) throw new Refusal("invalid", "The message is not complete", { fields });
}

/** WhatsApp refuses line breaks, tabs and runs of spaces in a value. */
function tidy(value: string): string {
  return [...value.replace(/\s+/g, " ")].slice(0, LONGEST_VALUE).join("");
}

/** The template, and so its class, comes from the provider and never from the browser. */
export async function planBroadcast(db: Db, actor: Actor, draft: Draft): Promise<Plan> {
  const provider = requireProvider();
  const template = (await provider.listTemplates()).find(({ id }) => id === draft.templateId);
  if (!template) throw new Refusal("notFound", "That template is no longer approved. Choose another.");
  checkDraft(provider, template, draft);

  const marketing = template.marketing ?? draft.marketing ?? true;
  const fields = template.variables.flatMap(({ key }) => draft.fills[key]?.field ?? []);
  const calls = await callValuesOf(db, actor, draft, fields);
  const reasons = await skipReasons(db, draft.numbers, marketing);
  const recipients = draft.numbers.map((phone): Recipient => {
    const values: Values = {};
    for (const { key } of template.variables) {
      const fill = draft.fills[key];
      values[key] = tidy((fill?.field && calls.get(phone)?.[fill.field]) || fill?.text || "");
    }
    const empty = template.variables.find(({ key }) => !values[key]);
    return { phone, values, skip: reasons.get(phone) ?? (empty && `No value for ${variableLabel(empty)}`) };
  });
  return { provider, template, marketing, recipients };
}

export type Preview = { count: number; skipped: Skipped; first: Recipient | null };

export const previewBroadcast = query({
  roles: ["admin"],
  input: draftInput,
  async run({ db, actor, input }): Promise<Preview> {
    const { recipients } = await planBroadcast(db, actor, input);
    const going = recipients.filter(({ skip }) => !skip);
    const skipped = countReasons(recipients.flatMap(({ skip }) => skip ?? []));
    return { count: going.length, skipped, first: going[0] ?? null };
  },
});
