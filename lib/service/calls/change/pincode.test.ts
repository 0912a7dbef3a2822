import { sql } from "drizzle-orm";
import { beforeEach, describe, expect, test } from "vitest";
import { queryRows } from "@/db/connection";
import { migrateTo, newestLevel, unmigrate } from "@/db/migration-level";
import { testDb, withDatabase } from "@/lib/testing/database";
import { ADDING_DOORS, CHANGING_DOORS, storeCall, storedCall } from "@/lib/testing/doors";
import { anActor, callValues, refusalOf } from "@/lib/testing/records";
import { undoImport } from "@/lib/transfer/imports/history/undo-import";
import { pincodeIn } from "@/lib/values/pincode";
import { createCall } from "../create-call";
import { foreseePincode } from "./foresee";

withDatabase();

const ADDRESSES = {
  "12 Lake Road, Pune 411028": "411028",
  "Hadapsar, Pune-411028": "411028",
  "Pune 411 028, Maharashtra": "411028",
  "PIN:411028.": "411028",
  "411028": "411028",
  "Plot 12 411028": "411028",
  "Survey 123456,\nPune 411028\nIndia": "411028",
  "Pune 411028 9876543210": "411028",
  "Pune 411028, ring 987 654 3210": "411028",
  "Pune 411028, +91 9876 543210": "411028",
  "पुणे ४११०२८": "411028",
  "কলকাতা ৭০০০৯১": "700091",
  "Ring 9876543210": null,
  "Ring 98765 43210": null,
  "Ring 987654-3210": null,
  "Shop, (02114) 234567": null,
  "Meter 4110281": null,
  "Pune 011028": null,
  "Flat No. 301 302, Sai Heights": null,
  "Plot 123456 Baner": null,
  "Baner, Plot No 123456": null,
  "12 Lake Road": null,
};

test("the database and the form find the same pincode in an address", async () => {
  for (const [address, pincode] of Object.entries(ADDRESSES)) {
    const [found] = await queryRows(await testDb(), sql`select pincode_in(${address}) as pincode`);
    expect([address, found.pincode, pincodeIn(address)]).toEqual([address, pincode, pincode]);
  }
});

const [PUNE, THANE, VAGUE] = ["Hadapsar, Pune 411028", "Naupada, Thane 400602", "Near the temple"];
const FOUND = { address: PUNE, pincode: "411028" };
const OWN = { address: VAGUE, pincode: "411001" };

// biome-ignore format: a rule to a line
const CHANGES = [
  ["a new address fills an empty pincode", { address: VAGUE, pincode: null }, { address: PUNE }, "411028"],
  ["one from the old address follows", FOUND, { address: THANE }, "400602"],
  ["and goes with it", FOUND, { address: VAGUE }, null],
  ["one of its own stays", OWN, { address: "Behind the temple" }, "411001"],
  ["even beside the address's own", { ...OWN, address: PUNE }, { address: `Flat 2, ${PUNE}` }, "411001"],
  ["until the address names a new one", OWN, { address: THANE }, "400602"],
  ["one given with the address wins", FOUND, { address: THANE, pincode: "400601" }, "400601"],
  ["an emptied one stays empty", FOUND, { pincode: null }, null],
];

let admin;
beforeEach(async () => {
  admin = await anActor("admin");
});

const NAMES = {
  brandId: "Voltas",
  productId: "Split AC",
  warrantyId: "Out of Warranty",
  serviceTypeId: "Breakdown",
  jobStatusId: "Open",
};
const nameOf = (field, value) => NAMES[field] ?? value;

describe.each(["form", "API", "import"])("by %s", (door) => {
  const { takes, send } = CHANGING_DOORS[door];

  test.each(CHANGES.filter(([, was, changes]) => takes(changes, was)))(
    "%s",
    async (_, was, changes, pincode) => {
      const call = await storeCall({ ...(await callValues(was)), closed: false });
      // A script sends back what it did not change.
      const sent = { jobStatusId: call.jobStatusId, ...(door !== "import" && was), ...changes };
      const report = await send({ admin, call, sent, nameOf });
      // The reply was lost.
      if (door !== "import") await send({ admin, call, sent, nameOf });
      expect(await storedCall(call.callNumber)).toMatchObject({ pincode, version: 2 });
      expect(foreseePincode(was, { ...was, ...changes })).toBe(pincode);
      if (door !== "import") return;
      await undoImport(admin, report);
      expect(await storedCall(call.callNumber)).toMatchObject(was);
    },
  );

  test.each([
    [{ address: PUNE }, "411028"],
    [{ address: PUNE, pincode: "411 001" }, "411001"],
  ])("a new call with %j gets %s", async (values, pincode) => {
    const call = await callValues();
    await ADDING_DOORS[door]({ admin, call, sent: { jobStatusId: call.jobStatusId, ...values }, nameOf });
    expect(await storedCall(call.callNumber)).toMatchObject({ pincode });
  });
});

test("a pincode has six digits", async () => {
  const problem = await refusalOf(createCall(admin, { values: await callValues({ pincode: "41102" }) }));
  expect(Object.values(problem.fields)).toEqual(["Must be 6 digits, such as 411028"]);
});

test("an upgrade gives stored calls their pincodes, and is no edit of them", async () => {
  const LEVEL_BEFORE_PINCODES = 13;
  const rows = await (await testDb()).transaction(async (tx) => {
    await unmigrate(tx);
    await migrateTo(tx, LEVEL_BEFORE_PINCODES);
    await tx.execute("insert into brands (id, name) values (90, 'Voltas')");
    await tx.execute("insert into products (id, name) values (90, 'Split AC')");
    await tx.execute(`insert into calls (address, call_date, customer_name, contact_number, brand_id, product_id,
        warranty_id, service_type_id, job_status_id, closed)
      select unnest(array['${PUNE}', '${VAGUE}', null]), '2026-03-01', 'Asha', '9830012345', 90, 90, 1, 1, id, false
      from job_statuses where meaning = 'open'`);
    await migrateTo(tx, newestLevel());
    return queryRows(
      tx,
      sql`select pincode, version, (select count(*)::int from call_history where call_id = calls.id) as entries
        from calls order by id`,
    );
  });
  expect(rows).toEqual(["411028", null, null].map((pincode) => ({ pincode, version: 1, entries: 1 })));
});
