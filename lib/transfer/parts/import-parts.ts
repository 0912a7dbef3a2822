import { z } from "zod";
import type { Db } from "@/db/connection";
import { lockMasterLists, selectMasters } from "@/lib/directory/masters/records";
import type { Actor } from "@/lib/platform/access/actor";
import { idInput, orEmpty, rawInput } from "@/lib/platform/access/inputs";
import { command, query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { ownerInput } from "@/lib/stock/catalogue/inputs";
import { lockStock } from "@/lib/stock/catalogue/lock-stock";
import { seesCosts } from "@/lib/stock/catalogue/select-parts";
import { STOREKEEPERS } from "@/lib/stock/catalogue/storekeepers";
import { sheetRowInput } from "@/lib/transfer/small-sheets/inputs";
import { countsOf, reportOf } from "./describe";
import { judgeRows } from "./judge";
import { PIECE_ROWS } from "./pieces";
import { LIST_FIELDS } from "./price-list";
import type { Reading } from "./read-part-row";
import type { PartCounts, PartReport } from "./report";
import { storeParts } from "./store-parts";

const pieceInput = z.object({
  rows: z.array(sheetRowInput(LIST_FIELDS.length).extend({ sheet: rawInput().optional() })).max(PIECE_ROWS),
  brandId: orEmpty(idInput).default(null),
  owner: ownerInput.default("centre"),
  decimalMark: z.enum([".", ","]).default("."),
});

export type Piece = z.input<typeof pieceInput>;

async function readingOf(db: Db, actor: Actor, piece: z.output<typeof pieceInput>): Promise<Reading> {
  const { brandId, owner, decimalMark } = piece;
  const brands = await selectMasters(db, "brand");
  if (brandId && !brands.some(({ id }) => id === brandId))
    throw Refusal.onField("invalid", "brandId", "This Brand does not exist. Choose another.");
  return { brands, brandId, owner, decimalMark, withCosts: seesCosts(actor) };
}

export const previewPartImport = query({
  ...STOREKEEPERS,
  input: pieceInput,
  lane: "long",
  async run({ db, actor, input }): Promise<PartReport> {
    const reading = await readingOf(db, actor, input);
    return reportOf(await judgeRows(db, input.rows, reading), reading.brands);
  },
});

/** One piece of a list, whole or not at all. Sent again, even under a new key, it changes nothing and adds no stock. */
export const importParts = command({
  ...STOREKEEPERS,
  keyedAs: "importParts",
  input: pieceInput,
  lane: "long",
  async run({ db, actor, input }): Promise<PartCounts> {
    await lockMasterLists(db);
    await lockStock(db);
    const judgement = await judgeRows(db, input.rows, await readingOf(db, actor, input));
    await storeParts(db, actor, judgement.accepted);
    return countsOf(judgement);
  },
});
