import { buffer } from "node:stream/consumers";
import { beforeEach, expect, test } from "vitest";
import { updateMaster } from "@/lib/directory/masters/update-master";
import { listRates } from "@/lib/money/rates/list-rates";
import { removeRate } from "@/lib/money/rates/save-rate";
import { withDatabase } from "@/lib/testing/database";
import { fileOf } from "@/lib/testing/import-files";
import { ratesDesk } from "@/lib/testing/rates";
import { anActor, masterId, refusalOf } from "@/lib/testing/records";
import { Random } from "@/lib/values/random";
import { exportRates, rateWorkbook } from "./export-rates";
import { importRates, previewRateImport } from "./import-rates";
import { readRateSheet } from "./read-sheet";

withDatabase();

let d;
beforeEach(async () => {
  d = await ratesDesk();
});

const sheetOf = (...lines) => readRateSheet(fileOf(lines.join("\n")));
const stored = async () => (await listRates(d.admin, {})).rates;

test("a brand's own card is previewed, goes in once, and a new amount corrects it", async () => {
  await updateMaster(d.admin, { kind: "brand", id: d.voltas, name: "Voltas Beko" });
  const card = (charge) =>
    sheetOf(
      "Rate card 2026",
      "W.E.F.,Make,Technician,Labour Charge (Rs.),Incentive,TAT Days,Commission,Model",
      `01/04/2026,voltas,All,"${charge}",50/-,2 days,30%,185V`,
      "1-Apr-26,,Raju,-,,,₹120",
    );
  const sheet = await card("Rs. 1,350");
  expect(sheet.ignoredColumns).toEqual(["Model"]);
  expect((await previewRateImport(d.admin, sheet)).counts).toEqual({
    added: 2,
    corrected: 0,
    known: 0,
    rejected: 0,
  });
  expect(await stored()).toEqual([]);

  const twice = await Promise.all([importRates(d.admin, sheet), importRates(d.admin, sheet)]);
  expect(twice.map(({ added }) => added).sort()).toEqual([0, 2]);
  expect(await stored()).toMatchObject([
    {
      from: "2026-04-01",
      brandId: d.voltas,
      engineerId: null,
      serviceCharge: "1350.00",
      withinDays: 2,
      commissionPercent: "30.00",
    },
    { from: "2026-04-01", brandId: null, engineerId: d.raju, serviceCharge: null, commission: "120.00" },
  ]);
  expect(await importRates(d.admin, await card("1400"))).toEqual({
    added: 0,
    corrected: 1,
    known: 1,
    rejected: 0,
  });
});

test("each row that is left out has its line and cause", async () => {
  await anActor("engineer", { name: "Raju" });
  const sheet = await sheetOf(
    "From,Brand,Engineer,Incentive,Service Charge",
    "2026-04-01,LG,,,300",
    "2026-04-01,LG,,,310",
    "2026-04-01,Volts,,,300",
    "2026-04-01,,Raju,,300",
    "31/02/2026,,,,300",
    ",,,,300",
    "2026-04-01,,,,300-400",
    "2026-04-01,,,,-5",
    "2026-04-01,,,50,",
    "2026-04-01,,,,1,350",
  );
  expect(
    (await previewRateImport(d.admin, sheet)).rejected.map(({ line, reason }) => `${line} ${reason}`),
  ).toEqual([
    "3 Line 2 already gives the Service Charge for these calls from that day",
    '4 Brand "Volts" is not in Callbook',
    '5 Engineer "Raju" fits more than one. Give the mobile instead',
    '6 From "31/02/2026" is not a date',
    "7 From: This field is required",
    '8 Service Charge "300-400" is not an amount',
    "9 Service Charge: Must not be negative",
    "10 Within Days: Say within how many days a call must be finished to earn the incentive",
    "11 The row has more cells than there are headings. Is there a comma in an amount?",
  ]);
  expect((await refusalOf(sheetOf("Name,Mobile", "Raju,9000000001"))).message).toContain("heading From");
});

test("an export of random rates imports as nothing new, and rebuilds the same card", async () => {
  const random = new Random(7);
  const brands = [
    null,
    ...(await Promise.all(["Any", "=1+1", "NA", "007", "গোদরেজ"].map((name) => masterId("brand", name)))),
  ];
  const engineers = [null, d.raju, (await anActor("engineer", { name: "Raju" })).id];
  const amount = () => (random.between(0, 300_000) / 100).toFixed(2);
  for (let count = 0; count < 60; count++) {
    await d.rate({
      ...{
        from: `2026-0${random.between(1, 2)}-03`,
        brandId: random.pick(brands),
        engineerId: random.pick(engineers),
      },
      ...random.pick([{ commission: amount() }, { commissionPercent: random.between(0, 10_000) / 100 }]),
      ...random.pick([
        {},
        { serviceCharge: amount() },
        { incentive: amount(), withinDays: random.between(0, 1) },
      ]),
    });
  }
  const exported = async () =>
    readRateSheet(fileOf(await buffer(rateWorkbook(await exportRates(d.admin, {}))), "r.xlsx"));
  const cells = ({ rows }) => rows.map((row) => row.cells.join()).sort();
  const sheet = await exported();
  expect(await importRates(d.admin, sheet)).toEqual({
    added: 0,
    corrected: 0,
    known: sheet.rows.length,
    rejected: 0,
  });
  for (const rate of (await listRates(d.admin, { show: "all" })).rates) await removeRate(d.admin, rate);
  expect((await importRates(d.admin, sheet)).added).toBe(sheet.rows.length);
  expect(cells(await exported())).toEqual(cells(sheet));
});
