import { expect, test } from "vitest";
import { SYSTEM } from "@/lib/platform/access/actor";
import { withDatabase } from "@/lib/testing/database";
import { csvOf, storedCalls } from "@/lib/testing/import-files";
import { confirmFile } from "@/lib/testing/previews";
import { anActor } from "@/lib/testing/records";
import { undoImport } from "../history/undo-import";

withDatabase();

const dump = (rows, { mode = { update: true } } = {}) => confirmFile(SYSTEM, csvOf(...rows), { mode });
const job = (n) => ({ "Call Number": `N-${n}`, Mobile: `900000000${n}` });
const unnumbered = (rows) => rows.map((row) => ({ ...row, "Call Number": "" }));

test.each([true, false])(
  "a number matched a day late adopts the calls imported without one (updating: %s)",
  async (update) => {
    await dump(unnumbered([1, 2, 3, 4, 5].map(job)));
    const report = await dump([1, 2, 3, 4, 5, 6, 7, 8].map(job), { mode: { update } });
    expect(report.counts).toMatchObject({ created: 3, updated: 5, repeatCustomers: 0 });
    expect(report.warnings).toEqual(["5 calls that had no call number take the file's."]);
    expect((await storedCalls()).map((one) => one.call_number)).toEqual(
      [1, 2, 3, 4, 5, 6, 7, 8].map((n) => `N-${n}`),
    );
    await undoImport(await anActor("admin"), report);
    expect((await storedCalls()).map((one) => one.call_number)).toEqual(Array(5).fill(null));
  },
);

test("tells two jobs on one mobile apart by name, in any order", async () => {
  await dump(unnumbered([{ "Customer Name": "Asha" }, { "Customer Name": "Ravi" }]));
  await dump(["Ravi", "Asha"].map((name) => ({ "Call Number": name, "Customer Name": name })));
  expect(await storedCalls()).toMatchObject([{ call_number: "Asha" }, { call_number: "Ravi" }]);
});

test("tells one customer's two appliances apart by serial, and leaves another brand's call alone", async () => {
  await dump(unnumbered([{ "Serial No": "S1" }, { "Serial No": "S2" }]));
  await dump([
    { "Call Number": "N-2", "Serial No": "S2" },
    { "Call Number": "N-3", "Serial No": "S3" },
    { "Call Number": "N-4", "Serial No": "", Brand: "LG" },
  ]);
  expect((await storedCalls()).map((one) => `${one.indoor_serial} ${one.call_number}`)).toEqual([
    "S1 null",
    "S2 N-2",
    "S3 N-3",
    "null N-4",
  ]);
});
