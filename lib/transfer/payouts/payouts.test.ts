import { beforeEach, expect, test } from "vitest";
import { read, write } from "xlsx";
import { listClaims } from "@/lib/money/claims/list-claims";
import { listBrandPayouts, undoBrandPayout, viewBrandPayout } from "@/lib/money/claims/payouts";
import { aClaim, pay, payoutFile, standingOf } from "@/lib/testing/claims";
import { withDatabase } from "@/lib/testing/database";
import { csvOf, fileOf, sampleFile } from "@/lib/testing/import-files";
import { importPayout, sendPayout } from "@/lib/testing/import-payout";
import { anActor, masterId, refusalOf } from "@/lib/testing/records";
import { importFile } from "../imports/import-file";
import { forgetSource, listSources } from "../imports/sources/manage";
import { commitPayout, previewBrandPayout } from "./commit";
import { proposePayout } from "./propose";
import { forgetPayoutSource, listPayoutSources } from "./sources";
import { cancelPayout, stagePayoutPiece } from "./staging";

withDatabase();

let admin;
beforeEach(async () => {
  admin = await anActor("admin");
});

const SAMPLE = sampleFile("portals/payout.csv");

async function addSampleCalls() {
  for (const number of ["V-1001", "V-1002", "0045120", "V-1005"]) await aClaim(admin, number);
  await aClaim(admin, "V-1003", { serviceCharge: "1200", incentive: "50.50" });
}

test("a first file needs no answers, its preview writes nothing, and its total reconciles", async () => {
  await addSampleCalls();
  const sent = await sendPayout(admin, SAMPLE);
  await stagePayoutPiece(admin, { id: sent.id, number: 0, rows: '[{"line":2,"cells":["V-1001"]}]' });
  const preview = await previewBrandPayout(admin, sent);
  expect(preview).toMatchObject({
    suggestedStart: "2026-03-01",
    example: { line: 2, amount: "406.00", paid: "350.00", claimed: "350.00" },
  });
  expect(preview.figures).toMatchObject({
    ...{ total: { lines: 6, amount: "2842.58" }, matched: { lines: 4, amount: "2610.58" } },
    ...{ unmatched: { lines: 1, amount: "232.00" }, refused: { lines: 1, amount: "0.00" } },
    ...{ paid: "2450.50", deduction: "50.00", gst: "441.09", tds: "49.01", net: "2842.58" },
  });
  expect((await listClaims(admin, { month: "2026-03" })).total).toBe(0);

  expect(await commitPayout(admin, sent)).toEqual({ id: sent.id, repeated: false });
  expect(await commitPayout(admin, sent)).toEqual({ id: sent.id, repeated: true });
  await cancelPayout(admin, sent);
  expect((await viewBrandPayout(admin, sent)).figures).toEqual(preview.figures);
});

test("the same file counts once: renamed, reordered, saved as a workbook, read another way, or sent twice at once", async () => {
  await addSampleCalls();
  const colleague = await anActor("teamLeader", { duties: ["accounts"] });
  const [mine, his] = [await sendPayout(admin, SAMPLE), await sendPayout(colleague, SAMPLE)];
  const both = await Promise.all([commitPayout(admin, mine), commitPayout(colleague, his)]);
  expect(both.map(({ repeated }) => repeated).sort()).toEqual([false, true]);

  const [headings, ...lines] = Buffer.from(SAMPLE.bytes).toString().trim().split("\n");
  const workbook = write(read(Buffer.from(SAMPLE.bytes).toString(), { type: "string" }), {
    type: "buffer",
    bookType: "xlsx",
  });
  for (const file of [fileOf(workbook, "copy.xlsx"), payoutFile(lines.reverse(), "sorted.csv", headings)]) {
    expect(await importPayout(admin, file, { terms: { gstIncluded: false } })).toEqual({
      id: both[0].id,
      repeated: true,
    });
  }
  expect((await listBrandPayouts(admin, {})).total).toBe(1);

  await undoBrandPayout(admin, both[0]);
  expect((await listClaims(admin, { state: "missing" })).total).toBe(5);
  expect((await importPayout(admin, SAMPLE)).repeated).toBe(false);
  expect((await listClaims(admin, { state: "missing" })).total).toBe(0);
});

test("a cumulative file adds only its new lines, and holds the file that it repeats", async () => {
  const [first, second] = [await aClaim(admin, "A1", { serviceCharge: "300" }), await aClaim(admin, "A2")];
  const march = await pay(admin, ["A1,100,", "A1,100,"]);
  const april = await pay(admin, ["A1,100,", "A1,100,", "A1,100,", "A2,350,"], {}, "April.csv");
  expect([await standingOf(admin, first), await standingOf(admin, second)]).toEqual([
    "paid 0.00",
    "paid 0.00",
  ]);
  expect((await viewBrandPayout(admin, april)).figures).toMatchObject({
    repeated: { lines: 2, amount: "200.00" },
    net: "450.00",
  });
  expect((await refusalOf(undoBrandPayout(admin, march))).message).toMatch(
    "April.csv repeats lines of this file",
  );
  await undoBrandPayout(admin, april);
  await undoBrandPayout(admin, march);
  expect(await standingOf(admin, first)).toBe("missing 300.00");
});

test("an equal line in an otherwise new file is a second payment, and the user can overrule either guess", async () => {
  const id = await aClaim(admin, "A1");
  await pay(admin, ["A1,175,", "B1,1,", "B2,2,"]);
  await undoBrandPayout(admin, await pay(admin, ["A1,175,"], { leaveOutRepeats: false }));
  await pay(admin, ["A1,175,", "C1,1,", "C2,2,"], { leaveOutRepeats: true });
  expect(await standingOf(admin, id)).toBe("short 175.00");
  await pay(admin, ["A1,175,", "D1,1,", "D2,2,"]);
  expect(await standingOf(admin, id)).toBe("paid 0.00");
});

test("a corrected file is told from a cumulative one", async () => {
  await aClaim(admin, "A1");
  await pay(admin, ["A1,300,", "A2,350,", "A3,350,"]);
  const sent = await sendPayout(admin, payoutFile(["A1,350,", "A2,350,", "A3,350,"]));
  expect((await previewBrandPayout(admin, sent)).repeats).toMatchObject({
    lines: 2,
    files: [{ dropped: 1 }],
  });
});

test("each brand's source keeps its own terms, though their headings are the same", async () => {
  const brandId = await masterId("brand", "LG");
  await aClaim(admin, "V1");
  await aClaim(admin, "L1", { brandId });
  await importPayout(admin, payoutFile(["V1,406,"], "one.csv"));
  await importPayout(admin, payoutFile(["L1,350,"], "two.csv"));
  const [voltas, lg] = [await aClaim(admin, "V2"), await aClaim(admin, "L2", { brandId })];
  await importPayout(admin, payoutFile(["V2,350,"], "three.csv"));
  await importPayout(admin, payoutFile(["L2,406,"], "four.csv"));
  expect([await standingOf(admin, voltas), await standingOf(admin, lg)]).toEqual([
    "short 48.28",
    "over 0.00",
  ]);
  expect((await listPayoutSources(admin, {})).map(({ name }) => name)).toEqual([
    "LG payouts",
    "Voltas payouts",
  ]);
});

test("unfamiliar headings are worked out from the calls", async () => {
  const id = await aClaim(admin, "A1");
  await importPayout(admin, payoutFile(["7,A1,413"], "x.csv", "क्रम,संदर्भ,भुगतान"));
  expect(await standingOf(admin, id)).toBe("paid 0.00");
});

test("a payout's source and a dump's are never taken for each other", async () => {
  const dump = csvOf({ "Call Number": "A1", "Service Charge": "350" });
  await importFile(admin, dump);
  const [headings] = Buffer.from(dump.bytes).toString().split("\n");
  const proposal = await proposePayout(admin, {
    fileName: dump.name,
    headings: headings.split(","),
    sample: [],
  });
  expect(proposal).toMatchObject({
    source: null,
    cautions: [expect.stringMatching("whose files hold calls")],
  });
  await importPayout(admin, dump);
  const [[ofCalls, ...otherDumps], [ofPayouts, ...others]] = [
    await listSources(admin, {}),
    await listPayoutSources(admin, {}),
  ];
  expect([...otherDumps, ...others]).toEqual([]);
  await forgetSource(admin, ofPayouts);
  await forgetPayoutSource(admin, ofCalls);
  expect([await listSources(admin, {}), await listPayoutSources(admin, {})]).toEqual([
    [ofCalls],
    [ofPayouts],
  ]);
});

test("a file in several pieces is whole or refused, and only its sender can finish it", async () => {
  await aClaim(admin, "N1");
  const lines = Array.from({ length: 1500 }, (_, at) => `N${at},350,,${"x".repeat(500)}`);
  const sent = await sendPayout(admin, payoutFile(lines, "Voltas big.csv", "Call No,Amount,Status,Address"));
  expect(sent.pieces).toBe(2);
  expect((await refusalOf(commitPayout(admin, { ...sent, pieces: 3 }))).message).toMatch("did not arrive");
  expect((await refusalOf(commitPayout(await anActor("admin"), sent))).kind).toBe("notFound");
  expect((await viewBrandPayout(admin, await commitPayout(admin, sent))).figures.paid).toBe("525000.00");
});

test.each([
  ["Service Charge,Incentive,Travel", "300,30,20"],
  ["Incentive Amount,Labour", "50,300"],
  ["Service Charge,Incentive,Total", "300,50,350"],
])("under %s, a charge and its extras count once each", async (headings, amounts) => {
  const id = await aClaim(admin, "A1");
  const file = payoutFile([`A1,${amounts}`, `TOTAL,${amounts}`], "Voltas.csv", `Call No,${headings}`);
  const { figures } = await viewBrandPayout(admin, await importPayout(admin, file));
  expect(figures).toMatchObject({ paid: "350.00", statedTotal: "350.00" });
  expect(await standingOf(admin, id)).toBe("paid 0.00");
});

test.each(["Approved Amount,Incentive", "Labour,Incentive Claimed"])(
  "under %s, a short payment stays short",
  async (headings) => {
    const id = await aClaim(admin, "A1");
    await importPayout(admin, payoutFile(["A1,300,50"], "Voltas.csv", `Call No,${headings}`));
    expect(await standingOf(admin, id)).toBe("short 50.00");
  },
);
