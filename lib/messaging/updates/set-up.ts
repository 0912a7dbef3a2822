import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import { queryRows } from "@/db/connection";
import { publicAddress, updateTemplates } from "@/db/schema/updates";
import { LONGEST_VALUE } from "@/lib/messaging/broadcasts/broadcast";
import { templateIdInput } from "@/lib/messaging/broadcasts/inputs";
import { requireProvider, setTemplateKind, usableTemplate } from "@/lib/messaging/broadcasts/templates";
import { overlongPart, type Template } from "@/lib/messaging/whatsapp/template";
import { orEmpty, rawInput, recordInput, textInput } from "@/lib/platform/access/inputs";
import { command, procedure, transactAs } from "@/lib/platform/access/operation";
import { type FieldErrors, Refusal } from "@/lib/platform/access/refusal";
import { REQUIRED } from "@/lib/values/text";
import { withdraw } from "./queue";
import { readAddress } from "./read-set-up";
import { STALE_HOURS } from "./timing";
import { FIELDS, KINDS, type SetUp, UPDATE_KINDS, type UpdateField, type UpdateKind } from "./update";
import { needsAddress, proposeFills, SAMPLE_FACTS, valuesOf } from "./words";

const kindInput = z.enum(UPDATE_KINDS, `Must be one of ${UPDATE_KINDS.join(", ")}`);

const fillInput = z.object({
  field: z
    .enum(Object.keys(FIELDS) as UpdateField[])
    .nullable()
    .default(null),
  text: orEmpty(textInput(LONGEST_VALUE))
    .optional()
    .transform((text) => text ?? ""),
});

const addressInput = textInput(200)
  .pipe(z.url({ protocol: /^https?$/, error: "Must be an address such as https://service.example.com" }))
  .transform((address) => new URL(address).origin);

function checkFills(kind: UpdateKind, template: Template, fills: SetUp["fills"]): void {
  const offered: readonly UpdateField[] = KINDS[kind].fields;
  const fields: FieldErrors = {};
  for (const { key, part } of template.variables) {
    const { field, text } = fills[key] ?? {};
    if (!field && !text) fields[key] = REQUIRED;
    else if (field && !offered.includes(field)) fields[key] = `This update has no ${FIELDS[field].label}`;
    else if (field === "billLink" && part === "button")
      fields[key] = "A button always opens the same page, and not every job has a bill";
  }
  if (Object.keys(fields).length > 0) throw new Refusal("invalid", "The message is not complete", { fields });
  const part = overlongPart(template, valuesOf({ template, fills }, SAMPLE_FACTS, ""));
  if (part) throw new Refusal("invalid", `The ${part} would be too long for WhatsApp`);
}

/** Gives a kind its template, and turns it on. Nothing is sent for what happened before. */
export const setUpUpdate = procedure({
  roles: ["admin"],
  input: z.object({
    kind: kindInput,
    templateId: templateIdInput,
    /** A variable that is left out gets what is proposed. */
    fills: recordInput(rawInput(), fillInput, 500).default({}),
    /** Only for the gateway, which does not class its templates. */
    marketing: z.boolean("Must be true or false").nullish(),
    /** The site's public address, which all kinds share. */
    address: orEmpty(addressInput).optional(),
  }),
  async run({ db, actor, input: { kind, templateId, address, ...input } }): Promise<SetUp> {
    const provider = requireProvider();
    const listed = await usableTemplate(db, provider, templateId);
    if (listed.headerMedia)
      throw Refusal.onField("invalid", "templateId", "An update cannot carry a picture, video or document");
    const marketing = provider.name === "gateway" ? (input.marketing ?? listed.marketing) : listed.marketing;
    if (marketing === null)
      throw Refusal.onField("invalid", "marketing", "Say whether this is marketing or a service message");
    const template = { ...listed, marketing };
    const fills = proposeFills(kind, template);
    for (const [key, proposed] of Object.entries(fills)) fills[key] = input.fills[key] ?? proposed;
    checkFills(kind, template, fills);
    if (needsAddress({ template, fills }) && !address && !(await readAddress(db)))
      throw Refusal.onField(
        "invalid",
        "address",
        "A link needs the address at which customers reach Callbook",
      );

    if (marketing !== listed.marketing) await setTemplateKind(actor, { templateId, marketing });
    const setUp: SetUp = { kind, active: true, provider: provider.name, template, fills, fault: null };
    await transactAs(db, actor, async (tx) => {
      if (address) {
        const set = { origin: address };
        await tx.insert(publicAddress).values(set).onConflictDoUpdate({ target: publicAddress.only, set });
      }
      await tx
        .insert(updateTemplates)
        .values(setUp)
        .onConflictDoUpdate({ target: updateTemplates.kind, set: setUp });
    });
    return setUp;
  },
});

/** Withdraws what has not left. The template is kept, and gives its words to the chat links. */
export const turnOffUpdate = command({
  roles: ["admin"],
  input: z.object({ kind: kindInput }),
  async run({ db, input: { kind } }): Promise<void> {
    await db
      .update(updateTemplates)
      .set({ active: false, fault: null })
      .where(eq(updateTemplates.kind, kind));
    await withdraw(db, sql`u.kind = ${kind}`, "This update was turned off");
  },
});

/** Queues a kind's recent failures again, and returns how many. Each goes only if it is still true. */
export const retryUpdates = command({
  roles: ["admin"],
  input: z.object({ kind: kindInput }),
  async run({ db, input: { kind } }): Promise<number> {
    await db.update(updateTemplates).set({ fault: null }).where(eq(updateTemplates.kind, kind));
    const queued = await queryRows(
      db,
      sql`update outbox set state = 'waiting', attempts = 0, reason = null, finished_at = null
        from customer_updates u
        where u.message_id = outbox.id and u.kind = ${kind} and state = 'failed' and due_at <= now()
          and (u.contract_id is not null or u.caused_at > now() - make_interval(hours => ${STALE_HOURS}))
        returning outbox.id`,
    );
    return queued.length;
  },
});
