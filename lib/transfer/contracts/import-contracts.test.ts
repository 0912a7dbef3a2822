import { beforeEach, expect, test } from "vitest";
import { cancelContract, correctContract } from "@/lib/care/contracts/change-contract";
import { listContracts } from "@/lib/care/contracts/list-contracts";
import { createPlan } from "@/lib/care/contracts/plans";
import { sellContract } from "@/lib/care/contracts/sell-contract";
import { today } from "@/lib/platform/settings/today";
import { saleValues } from "@/lib/testing/contracts";
import { withDatabase } from "@/lib/testing/database";
import { fileOf } from "@/lib/testing/import-files";
import { anActor, masterId } from "@/lib/testing/records";
import { addDays, endOfTerm, formatDay } from "@/lib/values/day";
import { importContracts, previewContractImport } from "./import-contracts";
import { readContractSheets } from "./read-sheets";
import { templateCsv } from "./sheet";

withDatabase();

let admin;
beforeEach(async () => {
  admin = await anActor("admin");
  await masterId("brand", "Voltas");
  await masterId("product", "Split AC");
});

const sheetOf = async (...lines) => (await readContractSheets(fileOf(lines.join("\n"))))[0];
const stored = async () => (await listContracts(admin, {})).rows.toReversed();
const ago = (days) => formatDay(addDays(today(), -days));
const SHORT = "Customer,Mobile,Brand,Product,Serial,Start,Months,Amount,Services,Services done";

test("a centre's own register goes in once, and a plan fills in what a row leaves out", async () => {
  await createPlan(admin, { name: "Gold", months: 12, price: 3000, visits: 4, partsCovered: true });
  const sheet = await sheetOf(
    "AMC register",
    "Serial No,Party Name,Mob. No.,Make,Item,M/c Sr No,AMC Type,AMC From,Valid Upto,Duration,AMC Amount (Rs.),No. of Services,1st Service",
    `1,Asha,+91 98300 11111,voltas,Split AC,VX-1001,gold,${ago(200)},,,,,`,
    `2,Bimal,9830022222,Voltas,Split AC,NA,Non-comprehensive,45383,,1 year,"Rs. 1,800/-",2,`,
    `3,Bimal,9830022222,Voltas,Split AC,NA,Non-comprehensive,45383,,1 year,"Rs. 1,800/-",2,`,
    "Total,,,,,,,,,,6600,,",
  );
  expect(sheet.ignoredColumns).toEqual(["Serial No", "1st Service"]);
  expect((await previewContractImport(admin, sheet)).counts).toMatchObject({
    added: 3,
    rejected: 0,
    calls: 0,
  });
  expect(await stored()).toEqual([]);

  const twice = await Promise.all([importContracts(admin, sheet), importContracts(admin, sheet)]);
  expect(twice.map(({ added }) => added).sort()).toEqual([0, 3]);
  const [asha, bimal] = await stored();
  const to = endOfTerm(addDays(today(), -200), 12);
  expect(asha).toMatchObject({
    mobile: "9830011111",
    planName: "Gold",
    to,
    price: "3000.00",
    partsCovered: true,
  });
  expect(asha.services.map(({ state }) => state)).toEqual(["done", "done", "planned", "planned"]);
  expect(bimal).toMatchObject({ from: "2024-04-01", to: "2025-03-31", price: "1800.00", imported: true });

  await correctContract(admin, { id: asha.id, serial: "VX-7001", mobile: "9830011112" });
  await cancelContract(admin, { id: bimal.id, reason: "Moved away" });
  expect(await importContracts(admin, sheet)).toMatchObject({ added: 0, known: 3 });
});

test("a bad row names its line and cause, and goes in once it is put right", async () => {
  const sold = await sellContract(
    admin,
    await saleValues({ serial: "AB 1234", from: "2024-06-01", to: "2025-05-31" }),
  );
  const register = (amount) =>
    sheetOf(
      SHORT,
      `Asha,9830011111,Voltas,Split AC,,01/04/2024,12,${amount},2,`,
      "Asha,9830011111,Voltas,Split AC,,01/04/2024,12,900,2,",
      "Bimal,98300,Voltas,Split AC,,01/04/2024,12,900,2,",
      "Chitra,9830033333,Volts,Split AC,,01/04/2024,12,900,2,",
      "Dev,9830044444,Voltas,Split AC,ab-1234,01/04/2024,12,900,2,",
      "Esha,9830055555,Voltas,Split AC,CD5678,01/04/2023,12,900,2,",
      "Esha,9830055555,Voltas,Split AC,CD5678,01/04/2024,12,900,2,",
      "Farid,9830066666,Voltas,Split AC,CD5678,01/03/2025,12,900,2,",
      "Gita,9830077777,Voltas,Split AC,,01/04/2024,,900,2,",
      "Hari,9830088888,Voltas,Split AC,,01/04/2024,12,900,2,3",
    );
  const first = await register("500-600");
  expect(
    (await previewContractImport(admin, first)).rejected.map(({ line, reason }) => `${line} ${reason}`),
  ).toEqual([
    '2 Amount "500-600" cannot be read. Must be one clear amount, such as 1250.50',
    '4 Mobile "98300" is not a mobile of 10 digits',
    '5 Brand "Volts" is not in Callbook',
    `6 ${sold.number} already covers serial ab-1234, from 01/06/2024 to 31/05/2025`,
    "9 Line 8 already covers serial CD5678, from 01/04/2024 to 31/03/2025",
    "10 The row needs an End, Months or a Plan",
    "11 Services done is 3, but the contract has only 2",
  ]);
  expect(await importContracts(admin, first)).toMatchObject({ added: 3, rejected: 7 });
  expect(await importContracts(admin, await register("600"))).toMatchObject({
    added: 1,
    known: 3,
    rejected: 6,
  });
  expect((await stored()).at(-1)).toMatchObject({ name: "Asha", price: "600.00" });
});

test("the preview counts the calls that saving raises", async () => {
  const sheet = await sheetOf(
    SHORT,
    `Asha,9830011111,Voltas,Split AC,,${ago(200)},12,900,4,1`,
    `Bimal,9830022222,Voltas,Split AC,,${ago(42)},12,900,4,`,
  );
  expect((await previewContractImport(admin, { ...sheet, forgetOverdue: true })).counts.calls).toBe(1);
  expect(await importContracts(admin, sheet)).toMatchObject({ calls: 2, overdue: 1, doneEarlier: 1 });
  expect((await stored()).flatMap(({ services }) => services.filter(({ call }) => call))).toHaveLength(2);
});

test("the template is read whole, and a missing column is named", async () => {
  expect(await sheetOf(templateCsv())).toMatchObject({ rows: [], ignoredColumns: [] });
  await expect(sheetOf("Customer,Mobile,Start,Product")).rejects.toThrow("Line 1 has no heading for: Brand.");
});

test("5,000 rows go in together", async () => {
  const lines = Array.from(
    { length: 5000 },
    (_, n) => `Customer ${n},${9830100000 + n},Voltas,Split AC,SN${n + 1000},${ago(n % 365)},12,900,3,`,
  );
  const sheet = await sheetOf(SHORT, ...lines);
  expect(await importContracts(admin, sheet)).toMatchObject({ added: 5000 });
  expect(await importContracts(admin, sheet)).toMatchObject({ known: 5000 });
}, 120_000);

test("a serial's year may start on the day that its last one ends", async () => {
  const years = ["01/04/2023,01/04/2024", "01/04/2024,01/04/2025"];
  const rows = years.map((term) => `Asha,9830011111,Voltas,Split AC,VX-1001,${term}`);
  const sheet = await sheetOf("Customer,Mobile,Brand,Product,Serial,Start,End", ...rows);
  expect(await importContracts(admin, sheet)).toMatchObject({ added: 2 });
});
