import { ChildProcess } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { SYSTEM } from "@/lib/platform/access/actor";
import { withDatabase } from "@/lib/testing/database";
import { csvOf, fileOf, storedCalls, workbookWith } from "@/lib/testing/import-files";
import { refusalOf } from "@/lib/testing/records";
import { scratchFolder } from "@/lib/testing/scratch-folder";
import { buildPrograms } from "@/scripts/prepare.mjs";
import { importFile } from "./import-file";
import { startReader } from "./reader-process";

withDatabase();

const SMALL = { heapBytes: 64 * 2 ** 20, stepMs: 60_000 };
let program;

beforeEach(async () => {
  const root = scratchFolder();
  await buildPrograms(root);
  vi.stubEnv("CALLBOOK_ROOT", root);
  program = path.join(root, "dist", "import-reader.mjs");
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

function opened(file, limits = SMALL) {
  const reader = startReader(program, limits);
  return reader.open(file).finally(reader.close);
}

test.each([
  ["an empty formatted cell", (at) => `<c r="${at}" s="0"/>`],
  ["a formula that gives no text", (at) => `<c t="str" r="${at}"><f>""</f><v></v></c>`],
])("rows that each have %s in column 1,000 fit a small heap", async (_, farCell) => {
  const cell = (at, text) => `<c r="${at}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const rows = Array.from({ length: 15_000 }, (_, index) => index + 1).map(
    (n) => `<row r="${n}">${cell(`A${n}`, "Brand")}${cell(`B${n}`, "Mobile")}${farCell(`ALL${n}`)}</row>`,
  );
  await expect(opened(workbookWith(rows.join("")))).resolves.toBeUndefined();
});

test("a file past the memory limit is refused, whatever heap the server was given", async () => {
  vi.stubEnv("NODE_OPTIONS", "--max-old-space-size=4096");
  const file = fileOf(`${Array.from({ length: 100 }, (_, n) => `cell ${n}`).join(",")}\n`.repeat(40_000));
  expect(await refusalOf(opened(file))).toMatchObject({
    kind: "tooLarge",
    message: expect.stringContaining("needs more memory than this server has"),
  });
});

test("a reader that never answers is ended, since other files wait for it", async () => {
  fs.writeFileSync(program, "for (;;);");
  await expect(opened(csvOf({}), { ...SMALL, stepMs: 1 })).rejects.toThrow("took too long to read");
});

test("a reader that dies fails only its own import", async () => {
  const whole = fs.readFileSync(program, "utf8");
  const dieOnBad = 'process.on("message", ({ input }) => input?.name === "bad.csv" && process.exit(1));';
  fs.writeFileSync(program, `${dieOnBad}\n${whole}`);
  const [bad, good] = await Promise.all([
    refusalOf(importFile(SYSTEM, { ...csvOf({ "Call Number": "BAD" }), name: "bad.csv" })),
    importFile(SYSTEM, csvOf({})),
  ]);
  expect(bad).toMatchObject({ kind: "unavailable", message: expect.stringContaining("was interrupted") });
  expect(good.counts.created).toBe(1);
  expect(await storedCalls()).toMatchObject([{ call_number: "A-1" }]);
});

test("files that arrive together have one reader at a time, and a refusal keeps its words", async () => {
  const readers = [];
  const stillRunning = [];
  const { spawn } = ChildProcess.prototype as never as { spawn: (options: unknown) => unknown };
  vi.spyOn(ChildProcess.prototype as never as { spawn: typeof spawn }, "spawn").mockImplementation(
    function (options) {
      stillRunning.push(
        readers.filter(({ exitCode, signalCode }) => exitCode === null && !signalCode).length,
      );
      readers.push(this);
      return spawn.call(this, options);
    },
  );
  const [, refusal] = await Promise.all([
    importFile(SYSTEM, csvOf({})),
    refusalOf(importFile(SYSTEM, fileOf('Brand,Mobile\n"open'))),
    importFile(SYSTEM, csvOf({ "Call Number": "A-2" })),
  ]);
  expect(stillRunning).toEqual([0, 0, 0]);
  expect(refusal).toMatchObject({
    kind: "invalid",
    message: expect.stringContaining("Line 2 opens a quote"),
  });
  expect(await storedCalls()).toHaveLength(2);
});

test("a host that has only the Next build reads the file in the server", async () => {
  fs.rmSync(program);
  expect((await importFile(SYSTEM, csvOf({}))).counts.created).toBe(1);
});
