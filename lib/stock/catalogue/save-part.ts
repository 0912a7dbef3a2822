import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";
import { partLines, parts } from "@/db/schema/stock";
import type { Actor } from "@/lib/platform/access/actor";
import { byId, wholeNumberInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { isCounted } from "@/lib/values/quantity";
import { partInput } from "./inputs";
import { lockStock } from "./lock-stock";
import type { Part } from "./part";
import { findPart, seesCosts } from "./select-parts";
import { STOREKEEPERS } from "./storekeepers";

type Changes = Partial<z.output<typeof partInput>>;

const CONSTRAINTS = {
  parts_code_unique: (): Refusal => Refusal.onField("conflict", "code", "Another part has this code"),
  parts_brand_id_brands_id_fk: (): Refusal =>
    Refusal.onField("invalid", "brandId", "This Brand does not exist. Choose another."),
};

function checkCost(actor: Actor, { cost }: Changes): void {
  if (cost !== undefined && !seesCosts(actor))
    throw Refusal.onField("forbidden", "cost", "Only someone with the Accounts duty can set a cost");
}

/** What a part's stock keeps from changing. */
export type Commitment = { id: number; brandOwned: boolean; fractions: boolean; moved: boolean };

export function readCommitments(db: Db, ids: number[]): Promise<Commitment[]> {
  return queryRows(
    db,
    sql`select id, exists (select from stock_balances where part_id = parts.id and owner = 'brand') as "brandOwned",
      exists (select from stock_balances where part_id = parts.id and quantity <> trunc(quantity)) as fractions,
      exists (select from stock_movements where part_id = parts.id) as moved
    from parts where id = any (${idArray(ids)})`,
  );
}

/** A change that would give the part's stock another owner or another meaning. */
export function refusalOfChange(
  part: Pick<Part, "brandId" | "unit">,
  { brandId = part.brandId, unit = part.unit }: Changes,
  held: Commitment | undefined,
): Refusal | null {
  if (brandId !== part.brandId && held?.brandOwned)
    return Refusal.onField("conflict", "brandId", "Its brand owns some of its stock, so the brand must stay");
  if (unit === part.unit) return null;
  if (part.unit && held?.moved && !(isCounted(unit) && isCounted(part.unit)))
    return Refusal.onField(
      "conflict",
      "unit",
      `Its ledger is in ${part.unit}. Add a new part for another unit.`,
    );
  return isCounted(unit) && held?.fractions
    ? Refusal.onField("conflict", "unit", `Some of its stock is a fraction, so it cannot be in ${unit}`)
    : null;
}

export const createPart = command({
  ...STOREKEEPERS,
  keyedAs: "createPart",
  input: partInput,
  constraints: CONSTRAINTS,
  async run({ db, actor, input }): Promise<Part> {
    checkCost(actor, input);
    await lockStock(db);
    const [added] = await db.insert(parts).values(input).returning({ id: parts.id });
    return findPart(db, actor, added?.id ?? 0);
  },
});

export const updatePart = command({
  ...STOREKEEPERS,
  input: partInput.partial().extend({
    ...byId.shape,
    active: z.boolean("Must be true or false").optional(),
    /** That the sender saw. */
    version: wholeNumberInput(1, 2_000_000_000).optional(),
  }),
  constraints: CONSTRAINTS,
  async run({ db, actor, input: { id, version, ...changes } }): Promise<Part> {
    checkCost(actor, changes);
    await lockStock(db);
    const part = await findPart(db, actor, id);
    const isSame = ([field, value]: [string, unknown]): boolean =>
      value === undefined || value === part[field as keyof Part];
    if (Object.entries(changes).every(isSame)) return part;
    if (version !== undefined && version !== part.version)
      throw new Refusal("conflict", "Someone has changed this part meanwhile. Open it again.");
    const refusal = refusalOfChange(part, changes, (await readCommitments(db, [id]))[0]);
    if (refusal) throw refusal;
    await db
      .update(parts)
      .set({ ...changes, version: part.version + 1 })
      .where(eq(parts.id, id));
    return findPart(db, actor, id);
  },
});

export const deletePart = command({
  ...STOREKEEPERS,
  input: byId,
  async run({ db, input: { id } }): Promise<{ removed: boolean }> {
    await lockStock(db);
    const [held] = await readCommitments(db, [id]);
    if (held?.moved || (await db.$count(partLines, eq(partLines.partId, id))) > 0)
      throw new Refusal("conflict", "This part has a ledger or is on a call. Switch it off instead.");
    await db.delete(parts).where(eq(parts.id, id));
    return { removed: held !== undefined };
  },
});
