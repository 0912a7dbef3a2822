import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { csvOf } from "@/lib/testing/import-files";
import { CLOCK, one, read } from "@/lib/testing/reading";
import { planInput } from "../inputs";
import { keptChoices } from "../sources/kept-choices";
import { joinAddress } from "./field-texts";
import { matchColumns } from "./headings";
import { callRows } from "./pieces";
import { ignoredColumns, proposePlan } from "./plan";
import { rowReader } from "./read-row";
import { readTables } from "./tables";

describe("headings", () => {
  test.each([
    "Receipt No=callNumber, Receipt Date=callDate, Cellular No=contactNumber, Warranty Flag=warrantyId, Symptom=remarks",
    "SR #=callNumber, Open Date=callDate, Contact Name=customerName, Mobile #=contactNumber, Product Group=productId",
    "Unit Status=warrantyId, SR Type=serviceTypeId, Customer Comments=remarks, Ageing=null, Escalation=null",
    "Service Order=callNumber, Sold-To Party=customerName, Street=address, User Status=jobStatusId",
    "Call Book Date & Time=callDate, Machine Status=warrantyId, Company=brandId, Mobile Number 2=alternateNumber",
    "Address=address, Full Address=null, Landmark=address, City=address, State=address",
    "City=null, State=null, Qty=null",
  ])("%s", (list) => {
    const pairs = list.split(", ").map((pair) => pair.split("="));
    const headings = pairs.map(([heading]) => heading);
    expect(matchColumns(headings, ["26042000000"]).map(String)).toEqual(pairs.map(([, field]) => field));
  });

  test.each([
    ["SR No", "26042000000", "callNumber"],
    ["Sr No", "SR-104", "callNumber"],
    ["SR NO", "1", null],
    ["Sr. No.", "100001", null],
  ])("%s over %s is %s", (heading, cell, field) => expect(matchColumns([heading], [cell])).toEqual([field]));
});

describe("several columns for one field", () => {
  test("the parts of an address join in the order of the columns", async () => {
    const parts = {
      "Flat No": "12",
      "Address Line 1": "Lake Road,",
      Landmark: "NA",
      City: "Pune",
      State: "MH",
    };
    const { plan, rows } = await read(csvOf(parts));
    expect(rows[0].values.address).toBe("12, Lake Road, Pune, MH");
    expect(plan.cautions).toEqual([]);
    expect(planInput.safeParse(plan).success).toBe(true);
  });

  test.each([
    [["Baner, Pune", "PUNE", "Pune"], "Baner, Pune"],
    [["Baner Pune 411045", "Pune"], "Baner Pune 411045"],
    [["Old Pune Road", "Pune"], "Old Pune Road, Pune"],
    [["12", "12, Lake Road"], "12, Lake Road"],
    [["12", "Sector 12", "-"], "12, Sector 12"],
  ])("%j is %s", (parts, address) => expect(joinAddress(parts)).toBe(address));

  test("an address takes no part twice", () => {
    const part = fc.constantFrom("12", "Lake Road", "Old Pune Road", "Pune", "Baner, Pune", "", "N/A");
    fc.assert(
      fc.property(fc.array(part), (parts) => {
        const address = joinAddress(parts);
        expect(joinAddress([address, ...parts])).toBe(address);
      }),
      { seed: 14 },
    );
  });

  test("remarks carry their headings only when several columns feed them", async () => {
    expect((await one({ Symptom: "Not cooling" })).values.remarks).toBe("Not cooling");
    const tables = await readTables(csvOf({ Symptom: "Not cooling", Escalation: "Y" }, { Escalation: "N" }));
    const plan = proposePlan(tables, { matches: { "0:escalation": "remarks" } });
    const rows = callRows(tables, plan).map(rowReader(plan, CLOCK));
    expect(rows.map(({ values }) => values.remarks)).toEqual([
      "Symptom: Not cooling\nEscalation: Y",
      "Escalation: N",
    ]);
  });

  test("any other field takes one column", async () => {
    const tables = await readTables(csvOf({ Route: "East", Ward: "7" }));
    const plan = proposePlan(tables, { matches: { "0:ward": "route" } });
    expect(ignoredColumns(plan)).toEqual(["Route"]);
    const columns = [...plan.columns, { heading: "Beat", field: "route" }];
    expect(planInput.safeParse({ ...plan, columns }).success).toBe(false);
  });
});

test("what a person chose in the first release outlasts the headings learnt since", async () => {
  const row = { Address: "Head Office", Site: "Lake Road", "Warranty Flag": "Y", Pin: "411028" };
  const tables = await readTables(csvOf(row));
  const choices = { matches: { "0:site": "address" }, fillIns: { warrantyId: "In Warranty" } };
  const columns = Object.keys(row).map((heading) => ({
    heading,
    field: heading === "Site" ? "address" : null,
  }));
  tables[0].rows[0].cells[6] = "Scheme";
  const plan = proposePlan(tables, keptChoices({ columns, choices }));
  expect(callRows(tables, plan).map(rowReader(plan, CLOCK))[0].values).toMatchObject({
    address: "Lake Road",
    warrantyId: "In Warranty",
    pincode: "411028",
  });
});
