import fs from "node:fs";
import { expect, test } from "vitest";
import { layoutFaults, MOST_FOLDERS } from "./layout";

function sources() {
  const files = ["lib", "components"]
    .flatMap((root) => fs.readdirSync(root, { recursive: true }).map((name) => `${root}/${name}`))
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file));
  return files.map((file) => [file, fs.readFileSync(file, "utf8")]);
}

const importsOf = (text) =>
  [...text.matchAll(/\b(?:from |import |import\()"([^"]+)"/g)].map(([, name]) => name);

test("the source keeps to the layout", () => {
  const imports = Object.fromEntries(sources().map(([file, text]) => [file, importsOf(text)]));
  expect(imports["lib/service/calls/dispatch.ts"]).toContain("./filter");
  expect(layoutFaults(imports)).toEqual([]);
});

test("one file writes calls", () => {
  const writes = /(?:insert|update|delete)\(calls\)|(?:insert into|update|delete from) (?:\$\{)?calls\b/i;
  const writers = sources().filter(([file, text]) => !file.startsWith("lib/testing/") && writes.test(text));
  expect(writers.map(([file]) => file)).toEqual(["lib/service/calls/change/write-calls.ts"]);
});

test.each([
  [{ "lib/service/calls/a.ts": ["@/lib/money/cash/b"] }, "money comes after service"],
  [{ "lib/service/calls/a.ts": ["../../listeners"] }, "listeners comes after service"],
  [{ "components/shell/a.tsx": ["@/components/service/calls/b"] }, "service comes after shell"],
  [{ "lib/helpers/a/b.ts": [] }, "lib/helpers has no place"],
  [{ "lib/service/a.ts": [] }, "belongs in a subject's folder"],
  [
    {
      "lib/service/a/x.ts": ["../b/x"],
      "lib/service/b/x.ts": ["@/lib/service/c/x"],
      "lib/service/c/x.ts": ["@/lib/service/a/y"],
    },
    "lib/service/a → lib/service/b → lib/service/c → lib/service/a",
  ],
  [
    Object.fromEntries(Array.from({ length: MOST_FOLDERS + 1 }, (_, n) => [`lib/group${n}/a/b.ts`, []])),
    "lib has 17 folders",
  ],
])("a break is named: %#", (imports, fault) => {
  expect(layoutFaults(imports)).toContainEqual(expect.stringContaining(fault));
});
