import { sql } from "drizzle-orm";
import { queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";
import { FROZEN_FIELDS } from "@/lib/money/billing/standing";
import { Refusal } from "@/lib/platform/access/refusal";
import { type CallListener, touching } from "@/lib/service/calls/change/announce";
import { CALL_FIELDS } from "@/lib/service/calls/fields";

/** Refuses a change to what a brand was billed for. Imports and rates leave such a call alone before it comes to this. */
export const keepBilledFigures: CallListener = async (db, author, changed) => {
  const edited = changed.filter(({ before }) => before);
  const [repriced, renumbered] = [touching(edited, FROZEN_FIELDS), touching(edited, ["callNumber"])];
  if (repriced.length + renumbered.length === 0 || author.source === "merge") return;
  // Under another number, the next dump would add the call again, to be billed again. One that had none may gain one.
  const [billed] = await queryRows<{ id: number; number: string }>(
    db,
    sql`select calls.id, number from invoice_calls billed join invoices on invoices.id = invoice_id join calls on calls.id = billed.call_id
    where billed.call_id = any (${idArray([...repriced, ...renumbered])}) and stands and (calls.id = any (${idArray(repriced)})
      or lower(billed.call_number) <> lower(coalesce(calls.call_number, ''))) limit 1`,
  );
  if (!billed) return;
  const field = FROZEN_FIELDS.find((each) => touching(edited, [each]).includes(billed.id)) ?? "callNumber";
  const message = `${CALL_FIELDS[field].label} cannot change, because the brand has been billed for this call in ${billed.number}. Cancel or credit that invoice first.`;
  throw Refusal.onField("conflict", field, message);
};
