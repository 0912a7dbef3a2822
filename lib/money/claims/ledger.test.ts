import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { queryRows } from "@/db/connection";
import { isRefusal } from "@/lib/platform/access/refusal";
import { updateCall } from "@/lib/service/calls/update-call";
import { aClaim, pay } from "@/lib/testing/claims";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor, masterId } from "@/lib/testing/records";
import { Random } from "@/lib/values/random";
import { ageClaims, listClaims } from "./list-claims";
import { undoBrandPayout } from "./payouts";
import { setClaimsStart } from "./start-day";
import { reverseWriteOffs, writeOffClaims } from "./write-off";

withDatabase();

const sum = (rows) => rows.reduce((total, { amount }) => total + amount, 0);

/** From the rows as people entered them, using none of the links and sums that the product keeps. */
async function owedByCall() {
  const db = await testDb();
  const rows = (text) => queryRows(db, sql.raw(text));
  const lines = await rows(`select call_number as number, amount::int from brand_payout_lines
    join brand_payouts file on file.id = payout_id where day is not null and undone_at is null and not repeated`);
  const writeOffs = await rows("select call_id as id, amount::int from claim_write_offs");
  const calls = await rows(`select id, call_number as number, service_charge::int as charge from calls
    where gd_date >= (select min(day) from claim_starts)`);
  const owed = calls.map(({ id, number, charge }) => [
    id,
    charge -
      sum(lines.filter((line) => line.number === number)) -
      sum(writeOffs.filter((row) => row.id === id)),
  ]);
  return Object.fromEntries(owed.filter(([, amount]) => amount > 0));
}

test.each([1, 2])(
  "after random work by three people at once, every claim equals a plain sum (seed %i)",
  async (seed) => {
    const random = new Random(seed);
    const admin = await anActor("admin");
    const brandId = await masterId("brand", "Voltas");
    const number = () => `N${random.between(1, 14)}`;
    const day = () => `2026-03-0${random.between(1, 9)}`;
    const callIds = [await aClaim(admin, "N1"), await aClaim(admin, "N2")];
    const payouts = [await pay(admin, ["N1,100,"])];
    const change = (changes) => updateCall(admin, { id: random.pick(callIds), changes });
    const lines = () =>
      Array.from({ length: random.between(1, 4) }, () => `${number()},${random.pick([-50, 50, 100, 350])},`);
    const moves = [
      async () => callIds.push(await aClaim(admin, number(), { gdDate: day() })),
      async () => payouts.push(await pay(admin, lines())),
      () => undoBrandPayout(admin, random.pick(payouts)),
      () => change({ callNumber: number() }),
      () => change({ serviceCharge: random.pick(["0", "200", "500"]), gdDate: day() }),
      () => setClaimsStart(admin, { brandId, day: day() }),
      () => writeOffClaims(admin, { callIds: [random.pick(callIds)], reason: "Old" }),
      () => reverseWriteOffs(admin, { callIds: [random.pick(callIds)] }),
    ];
    for (let round = 0; round < 25; round++) {
      const ends = await Promise.allSettled([1, 2, 3].map(() => random.pick(moves)()));
      expect(ends.filter(({ reason }) => reason && !isRefusal(reason))).toEqual([]);
      const expected = await owedByCall();
      const { rows } = await listClaims(admin, {});
      expect(Object.fromEntries(rows.map(({ id, owed }) => [id, Number(owed)]))).toEqual(expected);
      expect(Number((await ageClaims(admin, {}))[0].owed)).toBe(
        Object.values(expected).reduce((a, b) => a + b, 0),
      );
    }
  },
);
