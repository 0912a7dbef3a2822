import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import type { GivenFigures } from "@/db/schema/rates";
import { type Author, isBookkeeping } from "@/lib/service/calls/change/source";
import { changeCalls } from "@/lib/service/calls/change/write-calls";
import { RATED_FIELDS } from "@/lib/service/calls/fields";
import { idsIn, NO_CHOICE, RateBook } from "./precedence";
import type { Rate } from "./rate";
import { type CallToPrice, eachField, type Outcome, workOut } from "./work-out";

export type Priced = Outcome & { call: CallToPrice; rateIds: number[] };

export function priceBy(book: RateBook, call: CallToPrice): Priced {
  const choice = call.finished && call.gdDate ? book.choose(call, call.gdDate) : NO_CHOICE;
  return { ...workOut(call, choice), call, rateIds: idsIn(choice) };
}

/** By the rates that the call was given, even if they have since been changed or removed. */
export function priceAsBefore(known: Map<number, Rate>, call: CallToPrice): Priced {
  const book = new RateBook((call.rateIds ?? []).flatMap((id) => known.get(id) ?? []));
  return priceBy(book, { ...call, brandPays: call.brandPaid ?? call.brandPays });
}

function isChanged({ call, figures }: Priced): boolean {
  return RATED_FIELDS.some((field) => figures[field] !== call[field]);
}

/** A figure that an import overwrote is remembered, so that it is the rates' own again if an undo puts it back. */
function givenAfter({ call, due, holds }: Priced, author: Author): GivenFigures {
  return eachField((field) => {
    const before = call.given?.[field];
    if (holds[field]) return before?.amount === call[field] || isBookkeeping(author) ? before : undefined;
    const { amount, rate } = due[field] ?? {};
    return amount && rate ? { amount, rateId: rate.id } : undefined;
  });
}

/** The calls must be locked. `cause` is whoever made the change that led here. */
export async function savePrices(db: Db, cause: Author, priced: Priced[]): Promise<void> {
  if (priced.length === 0) return;
  const rows = priced.map((each) => [
    each.call.id,
    `{${each.rateIds}}`,
    each.call.brandPays,
    givenAfter(each, cause),
  ]);
  await db.execute(sql`
    insert into call_rates (call_id, rate_ids, brand_pays, given)
    select (r ->> 0)::integer, (r ->> 1)::integer[], (r ->> 2)::boolean, r -> 3
    from jsonb_array_elements(${JSON.stringify(rows)}::text::jsonb) r
    on conflict (call_id) do update
      set rate_ids = excluded.rate_ids, brand_pays = excluded.brand_pays, given = excluded.given
      where call_rates is distinct from excluded`);

  const changed = priced.filter(isChanged);
  if (changed.length === 0) return;
  const figures = JSON.stringify(changed.map(({ call, figures }) => ({ id: call.id, ...figures })));
  const columns = RATED_FIELDS.map((field) => sql`${sql.identifier(field)} numeric`);
  await changeCalls(
    db,
    { actor: cause.actor, source: "rates" },
    {
      set: eachField((field) => sql`priced.${sql.identifier(field)}`),
      from: sql`json_to_recordset(${figures}::text::json) priced (id integer, ${sql.join(columns, sql`, `)})`,
      where: sql`calls.id = priced.id`,
    },
  );
}
