import fs from "node:fs";
import { expect, test, vi } from "vitest";
import { withDatabase } from "@/lib/testing/database";
import { fileOf, storedCalls } from "@/lib/testing/import-files";
import { anActor } from "@/lib/testing/records";
import { AWKWARD_TEXT, FIRST_RELEASE_EXPORT } from "@/lib/testing/upgrade/centre";
import { importFile } from "@/lib/transfer/imports/import-file";

// The file stands for exports that owners already have. If this fails, mend the reader, never the file.

withDatabase();

const file = fileOf(fs.readFileSync(FIRST_RELEASE_EXPORT), "export.xlsx");

test("the first release's export is read as Callbook's own, with every value as it was stored", async () => {
  await anActor("engineer", { name: "Imran Ali" });
  const { counts } = await importFile(await anActor("admin"), file);
  expect(counts).toMatchObject({ read: 3, created: 3 });
  expect(await storedCalls()).toMatchObject([
    { call_number: "V-1", brand: "Voltas Beko", engineer: "Imran Ali", job_status: "Engineer Assigned" },
    {
      call_number: "CB-00001",
      call_date: "2026-04-02",
      gd_date: "2026-04-03",
      customer_name: "আশা দাস",
      whatsapp_number: "9000000013",
      remarks: AWKWARD_TEXT,
      indoor_serial: "004512345678901234567",
      collected: 2500.5,
      total_amount: 495,
      closed: true,
    },
    // In a portal's file these would be placeholders, a rounded number and an impossible date.
    { call_number: "N/A", remarks: "N/A", parts: "-", indoor_serial: "4.5E+17", purchase_date: "1949-12-31" },
  ]);
});

test("a version with one more call field still knows that export", async () => {
  vi.resetModules().doMock("@/lib/service/calls/fields", async (importOriginal) => {
    const fields = await importOriginal();
    const added = { label: "Later Field", apiName: "laterField", kind: "text" };
    return {
      ...fields,
      ALL_FIELDS: [...fields.ALL_FIELDS, "laterField"],
      fieldInfo: (field) => fields.fieldInfo(field) ?? added,
    };
  });
  const { readWorkbook } = await import("@/lib/transfer/imports/reader/formats/workbook");
  expect((await readWorkbook(file.bytes))[0].rows.at(-1).verbatim).toContain(2);
});
