import { and, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { parts } from "@/db/schema/stock";
import { STAFF } from "@/lib/platform/access/actor";
import { byId, idInput, orEmpty, pageInput, textInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { escapeLike } from "@/lib/values/like";
import { pageWithin } from "@/lib/values/page";
import { SHORT_TEXT } from "@/lib/values/text";
import type { Part } from "./part";
import { findPart, IS_LOW, selectParts } from "./select-parts";
import { STOREKEEPERS } from "./storekeepers";

export const PARTS_A_PAGE = 50;
const OFFERED = 12;

const SHOWING = {
  inUse: sql`active`,
  inStock: sql`id in (select part_id from stock_balances)`,
  low: IS_LOW,
  off: sql`not active`,
};

export const BY_NAME = sql`lower(name), id`;

/** Each word is somewhere in the code or the name. */
function matches(search: string): SQL {
  const words = search.split(/\s+/).map((word) => sql`search_text like lower(${`%${escapeLike(word)}%`})`);
  return sql.join(words, sql` and `);
}

const isCode = (search: string): SQL => sql`lower(code) = lower(${search})`;

export const partFilterInput = z.object({
  search: orEmpty(textInput(SHORT_TEXT)).optional(),
  brandId: orEmpty(idInput).optional(),
  show: z.enum(["inUse", "inStock", "low", "off"], "Must be inUse, inStock, low or off").default("inUse"),
});

export function partCondition({ search, brandId, show }: z.output<typeof partFilterInput>): SQL {
  return sql`${and(SHOWING[show], search ? matches(search) : undefined, brandId ? sql`brand_id = ${brandId}` : undefined)}`;
}

/** `hasParts` tells an empty catalogue from a filter that nothing matches. */
export type PartPage = { parts: Part[]; total: number; page: number; hasParts: boolean };

export const listParts = query({
  ...STOREKEEPERS,
  input: partFilterInput.extend({ page: pageInput }),
  async run({ db, actor, input }): Promise<PartPage> {
    const where = partCondition(input);
    const total = await db.$count(parts, where);
    const page = pageWithin(input.page, total, PARTS_A_PAGE);
    const order = input.search ? sql`${isCode(input.search)} desc, ${BY_NAME}` : BY_NAME;
    const rest = sql`${where} order by ${order} limit ${PARTS_A_PAGE} offset ${(page - 1) * PARTS_A_PAGE}`;
    const hasParts = total > 0 || (await db.select({ id: parts.id }).from(parts).limit(1)).length > 0;
    return { parts: await selectParts(db, actor, rest), total, page, hasParts };
  },
});

export const viewPart = query({
  ...STOREKEEPERS,
  input: byId,
  run: ({ db, actor, input }): Promise<Part> => findPart(db, actor, input.id),
});

/** The part with just this code, even one that is switched off. */
export const findPartByCode = query({
  ...STOREKEEPERS,
  input: z.object({ code: textInput(SHORT_TEXT) }),
  run: async ({ db, actor, input }): Promise<Part | null> =>
    (await selectParts(db, actor, isCode(input.code)))[0] ?? null,
});

/** For a picker or a scanner: the part with just that code, then those that suit the brand, then those in stock. */
export const searchParts = query({
  roles: STAFF,
  input: z.object({ search: textInput(SHORT_TEXT), brandId: orEmpty(idInput).optional() }),
  run({ db, actor, input: { search, brandId = null } }): Promise<Part[]> {
    const suits = sql`coalesce(brand_id = ${brandId}::integer, true)`;
    return selectParts(
      db,
      actor,
      sql`active and ${matches(search)}
        order by ${isCode(search)} desc, ${suits} desc, ${SHOWING.inStock} desc, ${BY_NAME} limit ${OFFERED}`,
    );
  },
});
