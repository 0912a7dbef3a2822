import { and, eq, isNotNull, isNull, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { brandPayouts } from "@/db/schema/claims";
import { findMaster } from "@/lib/directory/masters/records";
import { refreshOpenByPayout } from "@/lib/money/billing/open-accounts";
import {
  type Parts,
  type Payout,
  type PayoutFigures,
  type StateTotal,
  TOLERANCE,
} from "@/lib/money/claims/claim";
import { DUE_FROM_BRAND } from "@/lib/money/claims/claimed";
import { callsPaidBy, countLines, periodPaid, type Repeats } from "@/lib/money/claims/count-lines";
import { findPayout, payoutFigures } from "@/lib/money/claims/payouts";
import { totalByState } from "@/lib/money/claims/standing";
import { readStartDay, storeStartDay } from "@/lib/money/claims/start-day";
import { holdClaims, refreshUnpaid } from "@/lib/money/claims/unpaid";
import { type Actor, ADMIN } from "@/lib/platform/access/actor";
import { byId, dayInput, idInput, wholeNumberInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import type { Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import { MAX_ROWS } from "../imports/reader/limits";
import { rememberPayoutSource } from "./sources";
import { lockPayout, type StagedPayout } from "./staging";

/** One of the file's own lines, to show how its amounts are read. */
export type Example = Parts & { line: number; callNumber: string; amount: Money; claimed: Money | null };

export type PayoutPreview = {
  /** The same file, imported before. */
  earlier: Payout | null;
  figures: PayoutFigures;
  states: StateTotal[];
  repeats: Repeats;
  example: Example | null;
  /** For a brand that has no start day. */
  suggestedStart: Day | null;
};

/** `repeated` means that nothing was added, and `id` is the file that already has these lines. */
export type Committed = { id: number; repeated: boolean };

type Answers = { brandId: number; leaveOutRepeats?: boolean; startDay?: Day };

const answersInput = byId.extend({
  pieces: wholeNumberInput(1, MAX_ROWS),
  brandId: idInput,
  leaveOutRepeats: z.boolean().optional(),
});

function checkArrived(staged: StagedPayout, pieces: number): void {
  if (staged.pieces.length !== pieces)
    throw new Refusal("conflict", "Part of the file did not arrive. Choose it again.");
}

async function findSameFile(db: Db, { fingerprint }: StagedPayout): Promise<number | undefined> {
  const { id, day, undoneAt } = brandPayouts;
  const [same] = await db
    .select({ id })
    .from(brandPayouts)
    .where(and(eq(brandPayouts.fingerprint, fingerprint), isNotNull(day), isNull(undoneAt)));
  return same?.id;
}

/** A line that comes to its claim if there is one, and otherwise one that shows the gap. */
async function findExample(db: Db, id: number): Promise<Example | null> {
  const [example] = await queryRows<Example>(
    db,
    sql`select line, own.call_number as "callNumber", amount::text, paid::text, deduction::text, gst::text, tds::text,
      withheld::text, case when calls.id is not null then ${DUE_FROM_BRAND}::text end as claimed
    from brand_payout_lines own left join calls on calls.id = call_id
    where payout_id = ${id} and verdict = 'paid' and amount > 0
    order by calls.id is null, abs(paid - ${DUE_FROM_BRAND}) > ${TOLERANCE}::numeric, line limit 1`,
  );
  return example ?? null;
}

/** Counts the lines just as the import will, looks, and takes that back. */
export const previewBrandPayout = command({
  roles: ADMIN,
  duty: "accounts",
  input: answersInput,
  lane: "long",
  async run({ db, actor, input: { id, pieces, brandId, leaveOutRepeats } }): Promise<PayoutPreview> {
    const staged = await lockPayout(db, actor, id);
    if (staged.day) throw new Refusal("conflict", "This import has already finished.");
    checkArrived(staged, pieces);
    await findMaster(db, "brand", brandId);
    const same = await findSameFile(db, staged);
    await db.execute(sql`savepoint preview`);
    const preview = {
      repeats: await countLines(db, id, brandId, same ? true : leaveOutRepeats),
      earlier: same ? await findPayout(db, same) : null,
      figures: await payoutFigures(db, id, brandId),
      states: await totalByState(db, callsPaidBy(id)),
      example: await findExample(db, id),
      suggestedStart: (await readStartDay(db, brandId)) ? null : (await periodPaid(db, id)).from,
    };
    await db.execute(sql`rollback to savepoint preview`);
    return preview;
  },
});

/** The caller holds the claims. */
export async function recordPayout(
  db: Db,
  actor: Actor,
  staged: StagedPayout,
  answers: Answers,
): Promise<Committed> {
  const { id } = staged;
  const brand = await findMaster(db, "brand", answers.brandId);
  const same = await findSameFile(db, staged);
  if (same) return { id: same, repeated: true };
  await db.execute(sql`savepoint counting`);
  const { files, leftOut } = await countLines(db, id, brand.id, answers.leaveOutRepeats);
  const latest = leftOut ? files.at(-1) : undefined;
  const [fresh] = await queryRows(
    db,
    sql`select id from brand_payout_lines where payout_id = ${id} and counts limit 1`,
  );
  if (!fresh) {
    if (!latest) throw new Refusal("invalid", "The file has no lines under its headings.");
    await db.execute(sql`rollback to savepoint counting`);
    return { id: latest.id, repeated: true };
  }
  const period = await periodPaid(db, id);
  const repeatsIds = leftOut ? files.map((file) => file.id) : [];
  await db
    .update(brandPayouts)
    .set({ brandId: brand.id, brandName: brand.name, day: today(), through: period.to, repeatsIds })
    .where(eq(brandPayouts.id, id));
  if (!(await readStartDay(db, brand.id)))
    await storeStartDay(db, actor, brand.id, answers.startDay ?? period.from);
  await refreshUnpaid(db, callsPaidBy(id));
  await refreshOpenByPayout(db, callsPaidBy(id));
  return { id, repeated: false };
}

export const commitPayout = command({
  roles: ADMIN,
  duty: "accounts",
  input: answersInput.extend({ startDay: dayInput.optional() }),
  lane: "long",
  async run({ db, actor, input: { id, pieces, ...answers } }): Promise<Committed> {
    await holdClaims(db);
    const staged = await lockPayout(db, actor, id);
    if (staged.day) return { id, repeated: true };
    checkArrived(staged, pieces);
    const committed = await recordPayout(db, actor, staged, answers);
    if (committed.repeated) return committed;
    await rememberPayoutSource(
      db,
      await findMaster(db, "brand", answers.brandId),
      staged.fileName,
      staged.plan,
    );
    return committed;
  },
});
