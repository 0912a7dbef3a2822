import fs from "node:fs";
import { sql } from "drizzle-orm";
import { expect, test, vi } from "vitest";
import { VISITOR_LIMITS } from "@/lib/directory/accounts/visitors";
import { testDb, withDatabase } from "@/lib/testing/database";
import { answerBannerImage } from "./media-routes";
import { asVisitor, openLink, turnAway } from "./visitor";

const from = vi.hoisted(() => ({ address: "" }));
vi.mock("next/headers", () => ({
  headers: async () => new Headers({ "x-forwarded-for": from.address }),
  cookies: async () => new Map(),
}));

withDatabase();

const run = async (statement) => (await testDb()).execute(statement);
const WAIT = { waitSeconds: expect.any(Number) };
const open = (page) => openLink(async () => page);
const write = () => asVisitor({ byLink: true }, async () => ({ ok: true, data: null }));

test("pages and banners share one limit for each address, which then lapses", async () => {
  from.address = "192.0.2.1";
  expect(await turnAway()).toBeNull();
  await run(sql`update throttles set attempts = ${VISITOR_LIMITS.read.attempts - 1}`);
  expect([await open({}), await open({}), await turnAway()]).toEqual([{}, WAIT, WAIT]);
  const request = new Request("http://localhost/banners/1", { headers: { "x-forwarded-for": from.address } });
  expect((await answerBannerImage(request, { params: Promise.resolve({ id: "1" }) })).status).toBe(429);
  from.address = "192.0.2.2";
  expect(await turnAway()).toBeNull();
  from.address = "192.0.2.1";
  await run(sql`update throttles set resets_at = now()`);
  expect(await turnAway()).toBeNull();
});

test("wrong links stop every link sooner, whether read or written to, but not booking", async () => {
  from.address = "192.0.2.1";
  for (let count = 1; count < VISITOR_LIMITS.wrongLink.attempts; count++) expect(await open(null)).toBeNull();
  await asVisitor({ byLink: true }, async () => ({ ok: false, problem: { kind: "notFound", message: "" } }));
  expect([await open(null), await open({}), await turnAway()]).toEqual([WAIT, WAIT, null]);
  expect(await write()).toMatchObject({ problem: { kind: "throttled" } });
});

test("writes have a limit of their own", async () => {
  from.address = "192.0.2.1";
  for (let count = 0; count < VISITOR_LIMITS.write.attempts; count++) expect((await write()).ok).toBe(true);
  expect(await write()).toMatchObject({ problem: { message: expect.stringContaining("Try again in") } });
});

test.each(["care/booking", "care/tracking", "money/documents"])("every action in %s is limited", (folder) => {
  const actions = fs.readFileSync(`components/${folder}/actions.ts`, "utf8").split("export async").slice(1);
  expect(actions.filter((action) => !action.includes("return asVisitor("))).toEqual([]);
});
