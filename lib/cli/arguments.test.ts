import { expect, test } from "vitest";
import { readArguments } from "./arguments";

const SYNTAX = { name: "export", parameters: ["FILE"], flags: { "--brand NAME": "", "--open": "" } };
const read = (line) => readArguments(SYNTAX, line.split(" "));

test.each(["a.xlsx --brand LG --open", "--open --brand=LG -- a.xlsx"])("reads %s", (line) => {
  const { values, flags } = read(line);
  expect([values, Object.fromEntries(flags)]).toEqual([["a.xlsx"], { "--brand": "LG", "--open": "" }]);
});

test.each([
  ["--open", "FILE is missing"],
  ["a.xlsx b.xlsx", '"b.xlsx" was not expected'],
  ["a.xlsx --closed", 'no option "--closed"'],
  ["a.xlsx --brand", "--brand needs a value"],
  ["a.xlsx --brand --open", "--brand needs a value"],
  ["a.xlsx --open=no", "--open takes no value"],
  ["a.xlsx --brand LG --brand Voltas", "--brand can be given only once"],
])("refuses %s", (line, cause) => {
  expect(() => read(line)).toThrow(cause);
});
