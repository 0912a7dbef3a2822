import { expect, test } from "vitest";
import { packRows, unpackRows } from "./packed-rows";

test("packed rows come back whole, with null for a key that only others have", () => {
  const rows = [
    { id: 1, name: 'सुनीता "Didi"', names: { brand: "LG" }, media: [] },
    { id: 2, name: null, names: {}, media: [{ id: "a" }], repeat: true },
  ];
  expect(unpackRows(packRows(rows))).toEqual([{ ...rows[0], repeat: null }, rows[1]]);
  expect(unpackRows(packRows([]))).toEqual([]);
});
