import { eq } from "drizzle-orm";
import type { PgUpdateSetSource } from "drizzle-orm/pg-core";
import { z } from "zod";
import type { Db } from "@/db/connection";
import type { brands, engineers, jobStatuses, products, serviceTypes, warranties } from "@/db/schema/masters";
import { ADMIN } from "@/lib/platform/access/actor";
import { byId, orEmpty, wholeNumberInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { type Master, type MasterKind, NAME_ONLY_KINDS, whyNeeded } from "./master";
import { keepFormerNames, NAME_CONSTRAINTS, nameAfterEdit, nameInput } from "./names";
import { OUTCOMES, outcomeByName, outcomeColumns, type StatusOutcome } from "./outcome";
import { placePartPending } from "./part-pending";
import { findMaster, lockMasterLists } from "./records";
import { MASTER_TABLES } from "./tables";

type Changes = PgUpdateSetSource<typeof engineers> &
  PgUpdateSetSource<typeof brands> &
  PgUpdateSetSource<typeof products> &
  PgUpdateSetSource<typeof serviceTypes> &
  PgUpdateSetSource<typeof warranties> &
  PgUpdateSetSource<typeof jobStatuses> & { name?: string };

export const outcomeInput = z.enum(OUTCOMES, "Must be open, finished or cancelled").optional();
export const switchInput = z.boolean("Must be true or false").optional();

const HOURS_IN_A_YEAR = 8760;
export const dueHoursInput = orEmpty(wholeNumberInput(1, HOURS_IN_A_YEAR)).optional();

const MOST_WARRANTY_MONTHS = 240;
export const warrantyMonthsInput = wholeNumberInput(1, MOST_WARRANTY_MONTHS).optional();

/** Stores the changes that are not undefined, and remembers a name that they replace. */
export async function changeMaster(db: Db, kind: MasterKind, id: number, changes: Changes): Promise<Master> {
  const { table } = MASTER_TABLES[kind];
  await lockMasterLists(db);
  const before = await findMaster(db, kind, id, "no key update");
  const name = await nameAfterEdit(db, kind, before, changes.name);
  await db
    .update(table)
    .set({ ...changes, name })
    .where(eq(table.id, id));
  if (name !== before.name) await keepFormerNames(db, kind, { ...before, name }, [before.name]);
  if (kind === "jobStatus") await placePartPending(db);
  return findMaster(db, kind, id);
}

/** `closesCall` alone says nothing new of a status that already closes the call. */
function outcomeFor(status: Master, closesCall?: boolean): StatusOutcome | undefined {
  if (closesCall === undefined || closesCall === status.closesCall) return undefined;
  // A renamed Cancelled that is switched off and on again is still a cancellation.
  const [firstName = ""] = /clos|complet|done|finish/i.test(status.name) ? [] : status.formerNames;
  return outcomeByName(`${status.name} ${firstName}`, closesCall);
}

/** A new outcome reaches the status's calls through their foreign key, and leaves their dates alone. */
export const updateMaster = command({
  roles: ADMIN,
  input: byId
    .extend({
      kind: z.enum(NAME_ONLY_KINDS),
      name: nameInput.optional(),
      active: switchInput,
      closesCall: switchInput,
      outcome: outcomeInput,
      brandPays: switchInput,
      forEngineers: switchInput,
      bookable: switchInput,
      dueHours: dueHoursInput,
      warrantyMonths: warrantyMonthsInput,
    })
    .refine(
      ({ kind, closesCall, outcome }) => kind === "jobStatus" || (closesCall ?? outcome) === undefined,
      "Only a job status can close calls",
    )
    .refine(
      ({ kind, brandPays }) => kind === "warranty" || brandPays === undefined,
      "Only a warranty type can be paid by the brand",
    )
    .refine(
      ({ kind, forEngineers }) => kind === "jobStatus" || forEngineers === undefined,
      "Only a job status can be chosen by engineers",
    )
    .refine(
      ({ kind, bookable }) => kind === "serviceType" || bookable === undefined,
      "Only a service type can be booked",
    )
    .refine(
      ({ kind, dueHours }) => kind === "brand" || dueHours === undefined,
      "Only a brand allows a number of hours",
    )
    .refine(
      ({ kind, warrantyMonths }) => kind === "product" || warrantyMonths === undefined,
      "Only a product has months of warranty",
    ),
  lane: "long",
  constraints: NAME_CONSTRAINTS,
  async run({ db, input: { kind, id, closesCall, outcome: chosen, ...changes } }): Promise<Master> {
    const before = await findMaster(db, kind, id);
    const named = { ...before, name: changes.name ?? before.name };
    // Whichever of the two the caller changed wins over the one that was only sent back.
    const outcome = chosen && chosen !== before.outcome ? chosen : outcomeFor(named, closesCall);
    const need = whyNeeded(before);
    if (need && outcome && outcome !== "open")
      throw new Refusal("conflict", `${need}, so it must stay open.`);
    return changeMaster(db, kind, id, { ...changes, ...(outcome && outcomeColumns(outcome)) });
  },
});
