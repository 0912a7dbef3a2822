import { sql } from "drizzle-orm";
import { findMaster } from "@/lib/directory/masters/records";
import { ADMIN } from "@/lib/platform/access/actor";
import { query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import type { CellKind, CellValue } from "@/lib/platform/sheets/cells";
import { workbookChunks } from "@/lib/platform/sheets/workbook";
import { daysBetween } from "@/lib/values/day";
import { type Money, sumMoney } from "@/lib/values/money";
import { type Claim, type PayoutLine, STATE_LABELS, VERDICT_LABELS, whyUnmatched } from "./claim";
import { DUE_FROM_BRAND } from "./claimed";
import { selectLines, unmatchedOf } from "./lines";
import { scopeCondition, scopeInput } from "./list-claims";
import { findPayout } from "./payouts";
import { EXCLUSION, selectClaims } from "./standing";

// This goes to the brand, so it has no commission, no margin and no word of the office's own.
const COLUMNS = {
  brand: ["Brand", "text"],
  callNumber: ["Call Number", "text"],
  gdDate: ["GD Date", "day"],
  customerName: ["Customer Name", "text"],
  product: ["Product", "text"],
  finding: ["Finding", "text"],
  claimed: ["Claimed", "money"],
  paid: ["Paid before GST and TDS", "money"],
  // Three columns, since neither an overpayment nor a stray line reduces what is due.
  due: ["Still due", "money"],
  overpaid: ["Overpaid", "money"],
  unmatched: ["Paid for no call", "money"],
  deduction: ["Deduction", "money"],
  days: ["Days since GD Date", "count"],
  reason: ["Brand's reason", "text"],
} as const satisfies Record<string, [string, CellKind]>;

export type Difference = Partial<Record<keyof typeof COLUMNS, CellValue>>;

function ofClaim(claim: Claim): Difference {
  const { brand, callNumber, gdDate, customerName, product, claimed, paid, deduction, reason } = claim;
  return {
    ...{ brand, callNumber, gdDate, customerName, product, claimed, paid, deduction, reason },
    finding: claim.onHold ? VERDICT_LABELS.held : STATE_LABELS[claim.state],
    ...(claim.state === "over"
      ? { overpaid: sumMoney([paid], [claimed]) }
      : { due: sumMoney([claimed], [paid]) }),
    days: gdDate && daysBetween(gdDate, today()),
  };
}

function ofLine(line: PayoutLine): Difference {
  const { brand, callNumber, paid, deduction, reason } = line;
  return {
    brand,
    callNumber,
    unmatched: paid,
    deduction,
    reason,
    finding: `${whyUnmatched(line)} (${line.fileName}, line ${line.line})`,
  };
}

/**
 * One brand's short, over, rejected and missing claims, and the lines that match no call. A call with no charges
 * yet is left out, or the brand would be told that all it paid was too much.
 */
export const listDifferences = query({
  roles: ADMIN,
  duty: "accounts",
  input: scopeInput.pick({ brandId: true, payoutId: true, month: true }),
  lane: "long",
  async run({ db, input }): Promise<Difference[]> {
    const brandId = input.payoutId ? (await findPayout(db, input.payoutId)).brandId : input.brandId;
    if (!brandId) throw new Refusal("invalid", "Choose the brand that the differences are for.");
    await findMaster(db, "brand", brandId);
    const claims = await selectClaims(
      db,
      sql`${await scopeCondition(db, input)} and calls.brand_id = ${brandId} and ${EXCLUSION} is null
        and standing.state not in ('paid', 'writtenOff') and (${DUE_FROM_BRAND} <> 0 or got.paid < 0)`,
    );
    const lines = input.month ? [] : await selectLines(db, unmatchedOf(input));
    return [...claims.map(ofClaim), ...lines.map(ofLine)];
  },
});

export function differencesWorkbook(rows: Difference[]): AsyncGenerator<Uint8Array> {
  const keys = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];
  const totals = keys
    .filter((key) => COLUMNS[key][1] === "money")
    .map((key) => [key, sumMoney(rows.map((row) => (row[key] ?? null) as Money | null))]);
  async function* pieces(): AsyncGenerator<Difference[]> {
    yield rows;
    yield [{ brand: "TOTAL", ...Object.fromEntries(totals) }];
  }
  return workbookChunks<Difference>({
    name: "Differences",
    columns: keys.map((key) => {
      const [heading, kind] = COLUMNS[key];
      return {
        heading,
        kind,
        width: kind === "text" ? 24 : Math.max(13, heading.length + 3),
        value: (row) => row[key] ?? null,
      };
    }),
    pieces: pieces(),
  });
}
