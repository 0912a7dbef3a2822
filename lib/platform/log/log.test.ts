import { sql } from "drizzle-orm";
import { afterEach, expect, test, vi } from "vitest";
import { describeFailure } from "@/lib/platform/access/problem";
import { testDb, withDatabase } from "@/lib/testing/database";
import { log } from "./log";

withDatabase();
afterEach(() => vi.restoreAllMocks());

function printed(method) {
  const lines = [];
  vi.spyOn(console, method).mockImplementation((line) => lines.push(JSON.parse(line)));
  return lines;
}

test("a database fault is logged by its code and place, even when a value looks like a stack frame", async () => {
  const lines = printed("error");
  const address = "12 Lake Road\n    at Gariahat (gate:2:1)\nKolkata";
  await (await testDb()).execute(sql`select ${address}::text::int`).catch(describeFailure);
  expect(lines).toMatchObject([{ level: "error", event: "fault", code: "22P02" }]);
  expect(lines[0].frames.join()).toContain("log.test.ts");
  expect(JSON.stringify(lines)).not.toMatch(/Lake|Gariahat|Kolkata/);
});

test("LOG_LEVEL drops the lines below it", () => {
  const [output, errors] = [printed("log"), printed("error")];
  for (const setting of ["warn", ""]) {
    vi.stubEnv("LOG_LEVEL", setting);
    log("info", `info at ${setting}`);
    log("warn", `warn at ${setting}`);
  }
  expect(output.map(({ event }) => event)).toEqual(["info at "]);
  expect(errors.map(({ event }) => event)).toEqual(["warn at warn", "warn at "]);
});
