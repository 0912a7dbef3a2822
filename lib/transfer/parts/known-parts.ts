import { sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import type { PART_LABELS, Part } from "@/lib/stock/catalogue/part";
import { type Commitment, readCommitments } from "@/lib/stock/catalogue/save-part";

export type PartValues = Required<Pick<Part, keyof typeof PART_LABELS>>;

export type KnownPart = PartValues & { id: number; held: Commitment | undefined };

/** For each code, the part that has it, or else one whose code differs only in its leading zeros. */
export type KnownParts = Map<string, KnownPart & { isExact: boolean }>;

export async function findKnownParts(db: Db, codes: string[]): Promise<KnownParts> {
  const found = await queryJson<PartValues & { id: number; wanted: string; isExact: boolean }>(
    db,
    sql`select wanted, lower(code) = lower(wanted) as "isExact", id, code, name, brand_id as "brandId", unit, hsn,
      gst_rate as "gstRate", cost::text, price::text, reorder_level as "reorderLevel", returnable
    from json_array_elements_text(${JSON.stringify(codes)}::text::json) wanted
    join parts on ltrim(lower(code), '0') = ltrim(lower(wanted), '0') order by 2`,
  );
  const commitments = await readCommitments(
    db,
    found.map(({ id }) => id),
  );
  const held = new Map(commitments.map((each) => [each.id, each]));
  // An exact match comes last, so it is the one kept.
  return new Map(found.map(({ wanted, ...part }) => [wanted, { ...part, held: held.get(part.id) }]));
}
