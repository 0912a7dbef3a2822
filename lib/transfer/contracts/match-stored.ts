import { sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import { contractNumber } from "@/lib/directory/appliances/cover";
import { realSerial } from "@/lib/directory/appliances/keys";
import { mainNumberOf } from "@/lib/directory/customers/own-numbers";
import { type Day, formatDay } from "@/lib/values/day";
import type { Listed } from "./read-contract-row";

/** `owner` is the customer's main mobile. `bare` is a real serial without its spaces and dashes. */
type Keys = { owner: string; bare: string | null };

type Held = Keys &
  Pick<Listed, "brandId" | "productId" | "model" | "from" | "to"> & {
    /** Its number, or its line of this file. */
    called: string;
    importKey?: string | null;
    cancelled?: boolean;
  };

type Keyed = Listed & Keys;

export type Matched = { added: Listed[]; known: number; clashes: { row: Listed; reason: string }[] };

/** Kept with the contract, so that its row is still known after someone corrects the mobile, serial or model here. */
export const importKeyOf = ({ mobile, from, to, price, model, serial }: Listed): string =>
  [mobile, from, to, price, model, serial].join("|").toLowerCase();

const KEYS = sql.raw(`${mainNumberOf("c.mobile")} as owner,
  translate(${realSerial("c.serial")}, ' -./', '') as bare`);

async function withKeys(db: Db, rows: Listed[]): Promise<Keyed[]> {
  const given = JSON.stringify(rows.map(({ mobile, serial }, place) => ({ place, mobile, serial })));
  const keys = await queryJson<Keys>(
    db,
    sql`select ${KEYS} from json_to_recordset(${given}::text::json) c (place integer, mobile text, serial text) order by place`,
  );
  return rows.map((row, place) => ({ ...row, ...(keys[place] as Keys) }));
}

function readStored(db: Db, since: Day): Promise<Held[]> {
  return queryJson(
    db,
    sql`select ${KEYS}, ${sql.raw(contractNumber("c.id"))} as called, brand_id as "brandId", product_id as "productId", model,
      starts_on as "from", ends_on as "to", import_key as "importKey", cancelled_on is not null as cancelled
    from contracts c where ends_on >= ${since}::text::date order by cancelled, id`,
  );
}

type Appliance = Omit<Held, "called">;

const bySerial = ({ brandId, bare }: Appliance): string => `${brandId} ${bare}`;
const byOwner = ({ owner, brandId, productId }: Appliance): string => `${owner} ${brandId} ${productId}`;
/** Many registers start a year on the day that the last one ends. */
const overlap = (held: Held, row: Keyed): boolean =>
  !held.cancelled && held.from < row.to && row.from < held.to;
const agree = (a: string | null, b: string | null): boolean =>
  !a || !b || a.toLowerCase() === b.toLowerCase();

function grouped(held: Held[], keyOf: (each: Held) => string): Map<string, Held[]> {
  const groups = new Map<string, Held[]>();
  for (const each of held) if (!groups.get(keyOf(each))?.push(each)) groups.set(keyOf(each), [each]);
  return groups;
}

/**
 * A stored contract answers for one row only, so two rows alike are two appliances, and neither goes in again. One that
 * was cancelled answers too, or the next import would bring it back.
 */
export async function matchStored(db: Db, listed: Listed[]): Promise<Matched> {
  const [since] = listed.map(({ from }) => from).sort();
  if (!since) return { added: [], known: 0, clashes: [] };
  const stored = await readStored(db, since);
  const serials = grouped(
    stored.filter(({ bare }) => bare),
    bySerial,
  );
  const owners = grouped(stored, byOwner);
  const imported = grouped(stored, ({ importKey }) => importKey ?? "");
  const free = new Set(stored);
  const ofSerial = (row: Keyed): Held[] => serials.get(bySerial(row)) ?? [];
  const ofOwner = (row: Keyed): Held[] => owners.get(byOwner(row))?.filter((held) => free.has(held)) ?? [];
  const mayBe = (row: Keyed): Held[] =>
    ofOwner(row).filter(({ bare, model }) => agree(bare, row.bare) && agree(model, row.model));

  // The surest match goes first, so that a looser one cannot take another row's contract.
  const finders: ((row: Keyed) => Held | undefined)[] = [
    (row) =>
      imported
        .get(importKeyOf(row))
        ?.find((held) => free.has(held) && held.brandId === row.brandId && held.productId === row.productId),

    (row) =>
      ofSerial(row).find((held) => free.has(held) && held.from === row.from && held.owner === row.owner),
    (row) => mayBe(row).find(({ from }) => from === row.from),
  ];
  let rows = await withKeys(db, listed);
  for (const find of finders) rows = rows.filter((row) => !free.delete(find(row) as Held));

  const matched: Matched = { added: [], known: listed.length - rows.length, clashes: [] };
  for (const row of rows) {
    const other = ofSerial(row).find((held) => overlap(held, row));
    if (other) {
      const reason = `${other.called} already covers serial ${row.serial}, from ${formatDay(other.from)} to ${formatDay(other.to)}`;
      matched.clashes.push({ row, reason });
      continue;
    }
    if (row.bare) serials.set(bySerial(row), [...ofSerial(row), { ...row, called: `Line ${row.line}` }]);
    const like = mayBe(row).find((held) => overlap(held, row));
    const doubt = like
      ? [`${like.called} covers an appliance like this for this customer. This is taken as another`]
      : [];
    matched.added.push({ ...row, warnings: [...doubt, ...row.warnings] });
  }
  return matched;
}
