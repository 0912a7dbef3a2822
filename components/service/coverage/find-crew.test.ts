import { expect, test } from "vitest";
import { findCrew } from "./find-crew";

const anything = { pincodes: [], routes: [], products: [], brands: [], dailyCapacity: 8, weeklyOff: [] };
const crew = [
  { name: "Ravi", named: { ...anything, pincodes: ["700091"], products: ["Split AC"] } },
  { name: "Tara", named: { ...anything, pincodes: ["700034"] } },
  { name: "Imran", named: anything },
  { name: "Uttam", named: null },
];
const catalogue = { products: [{ name: "Split AC" }, { name: "Washing Machine" }], brands: [] };
const areas = { pincodes: [{ pincode: "700091", near: "Salt Lake" }], routes: [] };

test.each([
  ["salt lake", ["Ravi", "Imran"]],
  ["Washing", ["Tara", "Imran"]],
  ["washing 700091", ["Imran"]],
  ["no coverage", ["Uttam"]],
])("%s finds those who cover it, even without naming it", (search, names) => {
  expect(findCrew(crew, search, catalogue, areas).map(({ name }) => name)).toEqual(names);
});
