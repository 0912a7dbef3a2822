import { createHash } from "node:crypto";
import { and, eq, isNull, sql } from "drizzle-orm";
import { z } from "zod";
import { connection } from "@/db/client";
import type { Db } from "@/db/connection";
import { copyRows } from "@/db/copy";
import { brandPayoutLines, brandPayouts } from "@/db/schema/claims";
import { type Actor, ADMIN } from "@/lib/platform/access/actor";
import { byId, moneyInput, textInput, wholeNumberInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { pieceInput } from "../imports/inputs";
import { readDate } from "../imports/reader/dates";
import { MAX_EMBEDDED_ROWS, MAX_ROWS, tooManyRows } from "../imports/reader/limits";
import type { Row } from "../imports/reader/table";
import { payoutPlanInput } from "./inputs";
import { type PayoutPlan, whatIsMissing } from "./plan";
import { readLine, readMoney } from "./read-line";

export type StagedPayout = Omit<typeof brandPayouts.$inferSelect, "plan"> & { plan: PayoutPlan };
type Start = { fileName: string; plan: PayoutPlan; statedTotal: string | null };

const FIGURES = [
  "line",
  "verdict",
  "amount",
  "paid",
  "deduction",
  "gst",
  "tds",
  "withheld",
  "reason",
] as const;

const keyOf = ({ role, id }: Actor): string => `${role}:${id ?? ""}`;

/** Of a row's values and not of how they are written, so that saving the file in another format changes nothing. */
function hashOf({ cells }: Row, { decimalMark }: PayoutPlan): bigint {
  const values = cells
    .map((cell) => cell.trim())
    .map((cell) => readMoney(cell, decimalMark) ?? readDate(cell, "dayFirst", "UTC") ?? cell.toLowerCase())
    .filter((value) => value !== "0.00");
  return BigInt(`0x${createHash("sha256").update(JSON.stringify(values)).digest("hex").slice(0, 32)}`);
}

/** The actor's own file, locked so that its pieces, its commit and its cancellation take turns. */
export async function lockPayout(db: Db, actor: Actor, id: number): Promise<StagedPayout> {
  const [found] = await db.select().from(brandPayouts).where(eq(brandPayouts.id, id)).for("update");
  if (found?.actor !== keyOf(actor)) {
    throw new Refusal("notFound", "This import was cancelled or has expired. Choose the file again.");
  }
  return { ...found, plan: found.plan as PayoutPlan };
}

export async function openPayout(db: Db, actor: Actor, start: Start): Promise<number> {
  const missing = whatIsMissing(start.plan);
  if (missing) throw new Refusal("invalid", missing);
  await db.execute(sql`delete from brand_payouts where id in (
    select id from brand_payouts where day is null and created_at < now() - interval '1 day' for update skip locked)`);
  const [opened] = await db
    .insert(brandPayouts)
    .values({ ...start, actor: keyOf(actor), actorName: actor.name })
    .returning({ id: brandPayouts.id });
  if (!opened) throw new Error("The payout was not stored");
  return opened.id;
}

/** Takes cells as the file wrote them and reads them here, so nothing depends on the sender's checks. */
export async function addRows(db: Db, id: number, plan: PayoutPlan, rows: Row[]): Promise<void> {
  const lines = rows.map((row) => readLine(row, plan));
  await copyRows(
    db,
    "brand_payout_lines",
    ["payout_id", "call_number", ...FIGURES],
    lines.map((line) => [id, line.callNumber, ...FIGURES.map((name) => line[name])]),
  );
  const hash = rows.reduce((sum, row) => sum + hashOf(row, plan), BigInt(0));
  await db.execute(
    sql`update brand_payouts set fingerprint = fingerprint + ${String(hash)}::numeric where id = ${id}`,
  );
}

export async function dropStaged(db: Db, id: number): Promise<void> {
  await db.delete(brandPayouts).where(and(eq(brandPayouts.id, id), isNull(brandPayouts.day)));
}

async function checkRowCount(count: number): Promise<void> {
  const limit = (await connection()).kind === "embedded" ? MAX_EMBEDDED_ROWS : MAX_ROWS;
  if (count > limit) throw tooManyRows(limit);
}

export const startPayout = command({
  roles: ADMIN,
  duty: "accounts",
  input: z.object({
    fileName: textInput(500),
    plan: payoutPlanInput,
    statedTotal: moneyInput.nullable(),
    rowCount: wholeNumberInput(0, 1e9),
  }),
  async run({ db, actor, input: { rowCount, ...start } }): Promise<{ id: number }> {
    await checkRowCount(rowCount);
    return { id: await openPayout(db, actor, start) };
  },
});

/** A piece that is sent twice is stored once. */
export const stagePayoutPiece = command({
  roles: ADMIN,
  duty: "accounts",
  input: byId.extend({ number: wholeNumberInput(0, MAX_ROWS), rows: pieceInput }),
  async run({ db, actor, input: { id, number, rows } }): Promise<void> {
    const { pieces, day, plan } = await lockPayout(db, actor, id);
    if (pieces.includes(number)) return;
    if (day) throw new Refusal("conflict", "This import has already finished.");
    await checkRowCount(rows.length + (await db.$count(brandPayoutLines, eq(brandPayoutLines.payoutId, id))));
    await addRows(db, id, plan, rows);
    await db
      .update(brandPayouts)
      .set({ pieces: [...pieces, number] })
      .where(eq(brandPayouts.id, id));
  },
});

/** Drops a preview. A file that has been imported is left alone. */
export const cancelPayout = command({
  roles: ADMIN,
  duty: "accounts",
  input: byId,
  async run({ db, actor, input: { id } }): Promise<void> {
    await lockPayout(db, actor, id);
    await dropStaged(db, id);
  },
});
