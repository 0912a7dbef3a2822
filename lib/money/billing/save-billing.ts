import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { billingProfiles } from "@/db/schema/billing";
import type { Actor } from "@/lib/platform/access/actor";
import {
  amountInput,
  dayInput,
  gstRateInput,
  hsnInput,
  orEmpty,
  textInput,
  wholeNumberInput,
} from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { signingKey } from "@/lib/service/tracking-links/link";
import { formatMonth, inOrder } from "@/lib/values/day";
import { REQUIRED, SHORT_TEXT } from "@/lib/values/text";
import { isUpiId } from "@/lib/values/upi";
import { FIRST_LEDGERS, type Ledgers, LONGEST_LOGO, SCHEMES, type Scheme } from "./billing";
import { LONGEST_ADDRESS } from "./document";
import { ACCOUNTS, gstinInput } from "./inputs";
import { firstLockedFrom } from "./month-locks";
import { lastSerial } from "./numbers";
import { refreshOpenSince } from "./open-accounts";
import { type BillingSetUp, lockBilling, readSetUp } from "./read-billing";
import {
  type AllSeries,
  FIRST_PATTERNS,
  financialYear,
  patternFault,
  SERIES_KINDS,
  type Series,
  seriesName,
} from "./series";

const eachOf = <Key extends string, Schema extends z.ZodType>(keys: Key[], schema: Schema) =>
  z.object(Object.fromEntries(keys.map((key) => [key, schema])) as Record<Key, Schema>).partial();

const logoInput = z
  .string()
  .max(LONGEST_LOGO, "This picture is too large. Choose a simpler one.")
  // The first letters are those of each format's own signature.
  .regex(
    /^data:image\/(png;base64,iVBORw0KGg|jpeg;base64,\/9j\/)[A-Za-z\d+/]+=*$/,
    "Must be a PNG or JPEG picture",
  );

const seriesInput = z.object({
  pattern: textInput(30).transform((pattern) => pattern.toUpperCase()),
  start: wholeNumberInput(1, 9_999_999),
});

/** What is left out stays as it is. */
const billingInput = z
  .object({
    legalName: textInput(SHORT_TEXT),
    address: textInput(LONGEST_ADDRESS),
    phone: orEmpty(textInput(60)),
    gstin: orEmpty(gstinInput),
    scheme: z.enum(SCHEMES, "Must be regular, composition or unregistered"),
    upiId: orEmpty(textInput(110).refine(isUpiId, "Must be a UPI address such as shop@okbank")),
    bank: orEmpty(textInput(500)),
    logo: orEmpty(logoInput),
    terms: orEmpty(textInput(2000)),
    pricesIncludeTax: z.boolean("Must be true or false"),
    labourHsn: hsnInput,
    partsHsn: hsnInput,
    gstRate: gstRateInput,
    visitingCharge: orEmpty(amountInput),
    startDay: dayInput,
    series: eachOf(SERIES_KINDS, seriesInput.partial()),
    ledgers: eachOf(Object.keys(FIRST_LEDGERS) as (keyof Ledgers)[], textInput(100)),
  })
  .partial();

type Changes = z.output<typeof billingInput>;
export type Stored = Omit<BillingSetUp, "id" | "state">;

export function firstSetUp(): Stored {
  const series = SERIES_KINDS.map((kind) => [
    kind,
    { pattern: FIRST_PATTERNS[kind], start: 1, startYear: financialYear(today()) },
  ]);
  return {
    ...{ legalName: "", address: "", phone: null, scheme: "unregistered", gstin: null },
    ...{ upiId: null, bank: null, logo: null, terms: null, visitingCharge: null },
    ...{ pricesIncludeTax: false, labourHsn: "998715", partsHsn: "84159000", gstRate: 18 },
    ...{ startDay: today(), series: Object.fromEntries(series), ledgers: FIRST_LEDGERS },
  };
}

function changed<Values extends object>(before: Values, changes: Partial<Values> = {}): Values {
  return {
    ...before,
    ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)),
  };
}

const refuseAt = (kind: "invalid" | "conflict", path: string, message: string): Refusal =>
  new Refusal(kind, message, { paths: { [path]: message } });

function schemeOf(before: Stored, gstin: string | null, asked: Scheme | undefined): Scheme {
  const scheme = asked ?? (gstin ? (before.gstin ? before.scheme : "regular") : "unregistered");
  if ((scheme === "unregistered") === !gstin) return scheme;
  throw Refusal.onField(
    "invalid",
    "gstin",
    gstin ? "An unregistered seller has no GSTIN" : `A ${scheme} seller needs a GSTIN`,
  );
}

async function seriesAfter(db: Db, before: AllSeries, changes: Changes["series"]): Promise<AllSeries> {
  const year = financialYear(today());
  const after = { ...before };
  for (const kind of SERIES_KINDS) {
    const was: Series =
      before[kind].startYear === year ? before[kind] : { ...before[kind], start: 1, startYear: year };
    const series = changed(was, changes?.[kind]);
    if (isDeepStrictEqual(series, was)) continue;
    const fault = patternFault(series.pattern, series.start);
    if (fault) throw refuseAt("invalid", `series.${kind}.pattern`, fault);
    const last = series.start === was.start ? null : await lastSerial(db, series.pattern, year);
    if (last !== null && series.start !== last + 1) {
      throw refuseAt(
        "conflict",
        `series.${kind}.start`,
        `This series has reached ${last} this year, so it must go on from ${last + 1}. To start elsewhere, change its pattern too.`,
      );
    }
    after[kind] = series;
  }
  const [invoice, brand, creditNote] = SERIES_KINDS.map((kind) => seriesName(after[kind].pattern, year));
  if (creditNote === invoice || creditNote === brand) {
    throw refuseAt("invalid", "series.creditNote.pattern", "Credit notes need a series of their own");
  }
  return after;
}

/** Tally tells ledgers apart by name alone, and only the two for sales are of one kind. */
function checkLedgers(ledgers: Ledgers): void {
  const seen = new Map<string, string>();
  for (const [key, name] of Object.entries(ledgers)) {
    const kind = key === "parts" ? "labour" : key;
    if ((seen.get(name.toLowerCase()) ?? kind) !== kind)
      throw refuseAt("invalid", `ledgers.${key}`, `Another ledger is already called ${name}`);
    seen.set(name.toLowerCase(), kind);
  }
}

export async function storeBilling(
  db: Db,
  actor: Actor,
  { series, ledgers, ...changes }: Changes,
): Promise<BillingSetUp> {
  await lockBilling(db);
  // Receipts' links need it, and a phone's list is read in a snapshot, where two could not both make it.
  await signingKey(db);
  const stored = await readSetUp(db);
  const { id: _, state: __, ...before } = { id: 0, state: null, ...(stored ?? firstSetUp()) };
  const after = changed<Stored>(before, changes);
  for (const field of ["legalName", "address"] as const)
    if (!after[field]) throw Refusal.onField("invalid", field, REQUIRED);
  after.scheme = schemeOf(before, after.gstin, changes.scheme);
  after.series = await seriesAfter(db, before.series, series);
  after.ledgers = changed(before.ledgers, ledgers);
  checkLedgers(after.ledgers);
  const [earlier] = inOrder(after.startDay, before.startDay);
  const locked = after.startDay !== before.startDay && (await firstLockedFrom(db, earlier));
  if (locked)
    throw Refusal.onField(
      "conflict",
      "startDay",
      `This would change ${formatMonth(locked)}, which is locked`,
    );
  if (!isDeepStrictEqual(after, before))
    await db.insert(billingProfiles).values({ ...after, byName: actor.name });
  if (after.startDay !== stored?.startDay) await refreshOpenSince(db, earlier);
  return (await readSetUp(db)) as BillingSetUp;
}

export const saveBilling = command({
  ...ACCOUNTS,
  input: billingInput,
  run: ({ db, actor, input }): Promise<BillingSetUp> => storeBilling(db, actor, input),
});
