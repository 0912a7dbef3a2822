import { eq } from "drizzle-orm";
import { balances } from "@/db/schema/payments";
import { listDueCalls } from "@/lib/money/settlements/engineer-cash";
import { recordHandIns } from "@/lib/money/settlements/hand-in";
import { listHoldings } from "@/lib/money/settlements/summary";
import { testDb } from "./database";

export const paise = (amount) => Math.round(Number(amount ?? 0) * 100);
export const rupees = (whole) => (whole / 100).toFixed(2);

/** Rupees that engineers hold on a call, all together. */
export async function owedOn(callId) {
  const rows = await (await testDb()).select().from(balances).where(eq(balances.callId, callId));
  return rows.reduce((sum, { holds }) => sum + paise(holds), 0) / 100;
}

/** `[holds, toConfirm]` in rupees for each of these engineers. Null stands for no engineer. */
export async function holdingsOf(admin, ...engineers) {
  const all = await listHoldings(admin, {});
  return engineers.map((engineer) => {
    const row = all.find(({ engineerId }) => engineerId === (engineer?.id ?? null));
    return [Number(row?.holds ?? 0), Number(row?.toConfirm ?? 0)];
  });
}

/** A hand-in's line, as Evening cash would send it now. */
export async function handInLine(admin, engineerId, callId, amount, method = "cash") {
  const { stamp } = (await listDueCalls(admin, { engineerId })).calls.find(({ id }) => id === callId);
  return { callId, amount, method, stamp };
}

export async function handIn(admin, engineerId, ...line) {
  return recordHandIns(admin, { engineerId, lines: [await handInLine(admin, engineerId, ...line)] });
}
