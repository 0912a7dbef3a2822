import { expect, test } from "vitest";
import { z } from "zod";
import { moneyInput, textInput } from "@/lib/platform/access/inputs";
import { parseInput } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { problemResponse } from "@/lib/rest/errors";
import { placeErrors } from "./place-errors";

const bill = z.object({ buyer: textInput(20), lines: z.array(z.object({ price: moneyInput })) });
const typed = { buyer: "", lines: [{ price: "1/0" }, { price: "250" }, { price: "" }] };
const PLACED = {
  buyer: "This field is required",
  "lines.0.price": "Invalid expression",
  "lines.2.price": "Invalid expression",
};

function problemOf(schema, input) {
  try {
    parseInput(schema, input);
  } catch (refusal) {
    return refusal.problem;
  }
}

test("the server's errors land on their own lines, however the operation wraps the values", () => {
  expect(placeErrors(problemOf(bill, typed), typed)).toEqual(PLACED);
  expect(placeErrors(problemOf(z.object({ values: bill }), { values: typed }), typed)).toEqual(PLACED);
});

test("a rule can refuse one line, and an error that fits no field is left for the form to show", () => {
  const refusing = (field) => Refusal.onField("conflict", field, "Too dear").problem;
  expect(placeErrors(refusing("lines.1.price"), typed)).toEqual({ "lines.1.price": "Too dear" });
  expect(placeErrors(refusing("lines.7.price"), typed)).toEqual({});
});

test("the API still names an error by the last step of its path", async () => {
  expect(await problemResponse(problemOf(bill, typed)).json()).toEqual({
    error: { buyer: "This field is required", price: "Invalid expression" },
  });
});
