import { and, desc, inArray, isNull, ne, not, sql } from "drizzle-orm";
import { type Db, queryJson, queryRows } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { recordOf } from "@/lib/directory/customers/record";
import { MASTER_TABLES } from "@/lib/directory/masters/tables";
import type { Actor } from "@/lib/platform/access/actor";
import { type FieldErrors, Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import type { ActualKind, SaveRefusalDetail } from "./call";
import { ALL_FIELDS, CALL_FIELDS, isMasterField, isPartTwo, isWritable, type MasterField } from "./fields";
import type { CallChanges } from "./inputs";
import { CALL_NUMBER_TAKEN_MESSAGE, futureDateErrors, REPEAT_MOBILE_MESSAGE } from "./rules";
import { seesPartTwo } from "./select-calls";

/** The checks below give the friendly answer; these cover two saves that race past them. */
export const CALL_CONSTRAINTS = {
  calls_call_number_unique: (): Refusal =>
    Refusal.onField("conflict", "callNumber", CALL_NUMBER_TAKEN_MESSAGE),
};

/** Refuses a Part II figure from anyone without the accounts duty. Empty ones, as in a whole blank form, are dropped. */
export function withinRole<Values extends CallChanges>(actor: Actor, values: Values): Values {
  if (seesPartTwo(actor)) return values;
  const allowed = { ...values };
  for (const field of ALL_FIELDS.filter(isWritable).filter(isPartTwo)) {
    if (allowed[field])
      throw new Refusal("forbidden", `Only admins and accounts can set ${CALL_FIELDS[field].label}`);
    delete allowed[field];
  }
  return allowed;
}

/** Checks values that are new to the call, so a disabled master that it already holds is never refused. */
export async function checkNewValues(db: Db, values: CallChanges): Promise<void> {
  const fields: FieldErrors = futureDateErrors(values, today());
  const chosen = ALL_FIELDS.filter(isMasterField).filter((field) => values[field]);
  // The share lock holds off a delete or a merge until this save has committed.
  const lookUps = chosen.map(
    (field) => sql`(select json_build_object('name', name, 'active', active)
      from ${MASTER_TABLES[CALL_FIELDS[field].master].table} where id = ${values[field]} for key share) as ${sql.identifier(field)}`,
  );
  type Found = Record<MasterField, { name: string; active: boolean } | null>;
  const [found] =
    chosen.length > 0 ? await queryJson<Found>(db, sql`select ${sql.join(lookUps, sql`, `)}`) : [];
  for (const field of chosen) {
    const master = found?.[field];
    if (!master) fields[field] = `This ${CALL_FIELDS[field].label} does not exist. Choose another.`;
    else if (!master.active) fields[field] = `${master.name} is disabled. Choose another.`;
  }
  const [message] = Object.values(fields);
  if (message) throw new Refusal("invalid", message, { fields });
}

export async function checkCallNumberFree(db: Db, callNumber: string, exceptId = 0): Promise<void> {
  const [holder] = await db
    .select({ id: calls.id, deletedAt: calls.deletedAt })
    .from(calls)
    .where(and(sql`lower(${calls.callNumber}) = lower(${callNumber})`, ne(calls.id, exceptId)));
  if (!holder) return;
  const inBin = holder.deletedAt !== null;
  const message = inBin ? `${CALL_NUMBER_TAKEN_MESSAGE}: that call is in the bin` : CALL_NUMBER_TAKEN_MESSAGE;
  const detail: SaveRefusalDetail = { reason: "callNumberTaken", callId: holder.id, inBin };
  throw Refusal.onField("conflict", "callNumber", message, detail);
}

export async function checkNoOpenCall(db: Db, contactNumber: string): Promise<void> {
  const { numbers } = await recordOf(db, contactNumber);
  // Two people taking the same complaint at once: the second waits here, then sees the first one's call.
  await db.execute(sql`select pg_advisory_xact_lock(${numbers[0]}::bigint)`);
  const [open] = await db
    .select({ callId: calls.id, callNumber: calls.callNumber })
    .from(calls)
    .where(and(inArray(calls.contactNumber, numbers), not(calls.closed), isNull(calls.deletedAt)))
    .orderBy(desc(calls.callDate))
    .limit(1);
  if (!open) return;
  const detail: SaveRefusalDetail = { reason: "repeatMobile", ...open };
  throw Refusal.onField("conflict", "contactNumber", REPEAT_MOBILE_MESSAGE, detail);
}

/** From anyone but an admin Actual Receive is always a code. An admin who does not say leaves it to the usual test. */
export async function kindOfActual(
  db: Db,
  actor: Actor,
  text: string | null | undefined,
  said: ActualKind | undefined,
): Promise<ActualKind | undefined> {
  if (!text) return undefined;
  if (actor.role !== "admin") return "code";
  if (said !== "amount") return said;
  const isAmount = await queryRows(db, sql`select 1 where text_as_amount(${text}::text) >= 0`);
  if (isAmount.length > 0) return said;
  throw Refusal.onField(
    "invalid",
    "actualReceive",
    "This is not an amount. Type one, or choose Closure code.",
  );
}
