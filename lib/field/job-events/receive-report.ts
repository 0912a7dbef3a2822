import { eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { signatures } from "@/db/schema/phones";
import type { Call } from "@/lib/service/calls/call";
import type { Author } from "@/lib/service/calls/change/source";
import { changeCalls } from "@/lib/service/calls/change/write-calls";
import { columnName } from "@/lib/service/calls/fields";
import type { ReportDeed, ReportField, ReportTexts } from "./job-event";
import { type Arrival, type Received, takenAway } from "./locked-job";

/** An amount in Actual Receive only repeats the ledger, so a code can take its place. */
export function reportedText(call: Call, field: ReportField): string {
  if (field !== "closureCode") return call[field] ?? "";
  return call.actualKind === "amount" ? "" : (call.actualReceive ?? "");
}

export async function writeReport(db: Db, author: Author, call: Call, texts: ReportTexts): Promise<void> {
  const news = Object.entries(texts).filter(
    ([field, text]) => text !== reportedText(call, field as ReportField),
  );
  if (news.length === 0) return;
  const { closureCode, ...fields } = Object.fromEntries(news.map(([field, text]) => [field, text || null]));
  const code = closureCode !== undefined && { actualReceive: closureCode, actualKind: closureCode && "code" };
  await changeCalls(db, author, { set: { ...fields, ...code }, where: eq(calls.id, call.id) });
}

/** A field that the office has filled meanwhile keeps the office's text, and his waits beside it. */
export async function receiveReport(arrival: Arrival, deed: ReportDeed): Promise<Received> {
  const { db, engineer, call, changes } = arrival;
  const away = takenAway(arrival);
  const taken: ReportTexts = {};
  const held: ReportTexts = {};
  for (const [field, text] of Object.entries(deed.changes) as [ReportField, string][]) {
    const stored = reportedText(call, field);
    if (stored === text) continue;
    const isOwn = changes[columnName(field === "closureCode" ? "actualReceive" : field)]?.own;
    const clashes = stored !== "" && stored !== deed.loaded[field] && !isOwn;
    (away || clashes ? held : taken)[field] = text;
  }
  await writeReport(db, { actor: engineer }, call, taken);
  return Object.keys(held).length > 0 ? { reason: away ?? "edited", held: { ...deed, changes: held } } : {};
}

export async function receiveSignature(arrival: Arrival, strokes: string): Promise<Received> {
  const { db, engineer, call, at } = arrival;
  const reason = takenAway(arrival);
  if (!reason)
    await db
      .insert(signatures)
      .values({ callId: call.id, strokes, signedAt: at, engineerName: engineer.name });
  return { reason };
}
