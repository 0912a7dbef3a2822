import { expect, test } from "vitest";
import { brandIn } from "./brands";
import { guessValue } from "./guess";

const value = (name, more = {}) => ({
  name,
  label: name,
  target: name,
  formerTargets: [],
  active: true,
  ...more,
});
const named = (...names) => names.map((name) => value(name));
const ours = (lists = {}) => ({
  brand: named("LG", "Blue Star"),
  product: [],
  warranty: named("In Warranty", "Out of Warranty", "AMC"),
  serviceType: named("Breakdown", "Service"),
  jobStatus: [
    value("New Call", { outcome: "open", meaning: "open" }),
    value("Part Pending", { outcome: "open", meaning: "partPending" }),
    value("Done", { outcome: "finished" }),
    value("Cancelled", { outcome: "cancelled" }),
  ],
  engineer: ["Sunil Das", "Sunil Roy", "Imran Ali", "Raju"].map((name) =>
    value(name, { target: `mobile of ${name}` }),
  ),
  ...lists,
});

test.each([
  ["product", "RAC", "Air Conditioner"],
  ["product", "W/M", "Washing Machine"],
  ["product", "Split AC", "Air Conditioner"],
  ["product", "Chimney", undefined],
  ["warranty", "In", "In Warranty"],
  ["warranty", "OW", "Out of Warranty"],
  ["warranty", "out-of-warranty", "Out of Warranty"],
  ["warranty", "Contract", "AMC"],
  ["serviceType", "In Home Repair", "Breakdown"],
  ["serviceType", "PMS", "Service"],
  ["jobStatus", "Assigned to SF", "New Call"],
  ["jobStatus", "Repair Completed", "Done"],
  ["jobStatus", "Cancelled by customer", "Cancelled"],
  ["jobStatus", "Pending for spare", "Part Pending"],
  ["jobStatus", "Pending for closure", "New Call"],
  ["jobStatus", "Not Completed", undefined],
  ["jobStatus", "Cancellation requested", undefined],
  ["jobStatus", "Door Closed", undefined],
  ["jobStatus", "Visit Done", undefined],
  ["jobStatus", "Closed - No Fault Found", "Done"],
  ["jobStatus", "Closed by Customer", "Done"],
  ["jobStatus", "Closed - Cancelled", "Cancelled"],
  ...[
    "Un-Resolved",
    "In-Complete",
    "Yet to Close",
    "Non Repaired",
    "Quotation Done",
    "Assignment Completed",
  ].map((word) => ["jobStatus", word, undefined]),
  ...["Part Order Cancelled", "Appointment Cancelled", "Cancellation Rejected"].map((word) => [
    "jobStatus",
    word,
    undefined,
  ]),
  ["engineer", "Sunil Dasgupta", undefined],
  ["engineer", "Imrana Ali", undefined],
  ["brand", "LG Electronics India", "LG"],
  ["brand", "BLUESTAR", "Blue Star"],
  ["engineer", "E104 - DAS SUNIL", "mobile of Sunil Das"],
  ["engineer", "S. Roy", "mobile of Sunil Roy"],
  ["engineer", "Imran", "mobile of Imran Ali"],
  ["engineer", "Sunil", undefined],
  ["engineer", "Imran Khan", undefined],
  ["engineer", "Raju Electricals", undefined],
])("a portal's %s %s is guessed as %s", (kind, written, guess) => {
  expect(guessValue(kind, written, ours(), false)).toBe(guess);
});

test("a centre's own names are kept", () => {
  expect(guessValue("product", "REF", ours({ product: named("Fridge") }), false)).toBe("Fridge");
  expect(guessValue("product", "Window AC", ours({ product: named("Split AC") }), false)).toBeUndefined();
  expect(guessValue("product", "Fridge", ours(), true)).toBeUndefined();
  expect(guessValue("product", "WM", ours(), true)).toBe("Washing Machine");
});

test.each([
  ["lg-next-day.xlsx", "LG"],
  ["Bluestar_calls_20260420.xls", "Blue Star"],
  ["ACME dump.csv", "Acme"],
  ["algorithm.csv", undefined],
  ["lg and voltas.csv", undefined],
])("%s names the brand %s", (fileName, brand) => {
  expect(brandIn(fileName, ["Acme"])).toBe(brand);
});
