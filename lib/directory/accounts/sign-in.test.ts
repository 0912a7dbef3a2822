import { randomUUID } from "node:crypto";
import { sql } from "drizzle-orm";
import { afterEach, describe, expect, test, vi } from "vitest";
import { throttles } from "@/db/schema/accounts";
import { GUEST, SYSTEM } from "@/lib/platform/access/actor";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor, refusalOf } from "@/lib/testing/records";
import { createFirstAdmin, needsFirstAdmin, setupKey } from "./first-admin";
import { hashPassword } from "./passwords";
import { resetAdminPassword } from "./reset-password";
import { signIn } from "./sign-in";
import { ACCOUNT_ROLES, ACCOUNT_TABLES } from "./tables";
import { actorFromToken, issueToken } from "./tokens";

vi.mock("node:crypto", async (original) =>
  (await import("@/lib/testing/quick-passwords")).withQuickScrypt(await original()),
);

withDatabase();
process.env.SESSION_SECRET = randomUUID();
afterEach(() => vi.useRealTimers());

const phone = "9000000001";
const password = "correct horse";
const passwordHash = await hashPassword(password);
const anAccount = (role = "admin", values = {}) => anActor(role, { phone, passwordHash, ...values });
const attempt = (input = {}) =>
  signIn(GUEST, { role: "admin", login: phone, password, address: "home", ...input });
const INVALID = { kind: "unauthenticated", message: "Invalid credentials" };

describe.each(ACCOUNT_ROLES)("%s", (role) => {
  test("signs in by mobile, and the token ends with the account", async () => {
    const actor = await anAccount(role);
    const account = await attempt({ role, login: "+91 90000 00001" });
    expect(account).toEqual({ ...actor, credentialVersion: 1, duties: [] });
    const token = issueToken(account);
    expect(await actorFromToken(token)).toMatchObject(actor);

    await (await testDb()).update(ACCOUNT_TABLES[role]).set({ active: false });
    expect(await actorFromToken(token)).toEqual(GUEST);
    expect(await refusalOf(attempt({ role }))).toEqual(INVALID);
  });
});

test("a wrong password, role or login all get one answer", async () => {
  await anAccount("teamLeader");
  for (const input of [{ role: "teamLeader", password: "wrong" }, { role: "admin" }, { login: "a\0@b" }]) {
    expect(await refusalOf(attempt(input))).toEqual(INVALID);
  }
});

test("an altered or lapsed token is a guest's", async () => {
  const leader = await anAccount("teamLeader");
  const token = issueToken({ ...leader, credentialVersion: 1 });
  const [payload] = issueToken({ ...(await anAccount()), credentialVersion: 1 }).split(".");
  for (const bad of ["", "a.b", payload, `${payload}.${token.split(".")[1]}`, `${token}.x`]) {
    expect(await actorFromToken(bad)).toEqual(GUEST);
  }
  vi.setSystemTime(Date.now() + 31 * 86_400_000);
  expect(await actorFromToken(token)).toEqual(GUEST);
});

describe("the throttle", () => {
  const useUp = async (prefix) =>
    (await testDb())
      .update(throttles)
      .set({ attempts: 1000 })
      .where(sql`key like ${`${prefix}%`}`);

  test("checks only ten of many parallel guesses, and spares the owner elsewhere", async () => {
    await anAccount();
    const guesses = Array.from({ length: 25 }, () =>
      refusalOf(attempt({ password: "guess", address: "away" })),
    );
    const kinds = (await Promise.all(guesses)).map(({ kind }) => kind);
    expect(kinds.filter((kind) => kind === "throttled")).toHaveLength(15);
    expect((await refusalOf(attempt({ address: "away" }))).kind).toBe("throttled");
    await attempt();

    await (await testDb()).update(throttles).set({ resetsAt: sql`resets_at - interval '61 seconds'` });
    await attempt({ address: "away" });
  });

  test("guesses from many addresses stop new addresses, but not one that the owner has used", async () => {
    await anAccount();
    await attempt();
    await useUp("sign-in:account");
    expect((await refusalOf(attempt({ address: "new" }))).kind).toBe("throttled");
    await attempt();
  });

  test("one address cannot work through many accounts", async () => {
    await refusalOf(attempt());
    await useUp("sign-in:address");
    expect((await refusalOf(attempt({ login: "9000000002" }))).kind).toBe("throttled");
  });

  test("a password reset lifts it, and ends old tokens", async () => {
    await anAccount("admin", { email: "Owner@example.com" });
    const token = issueToken(await attempt());
    await useUp("sign-in:");
    await resetAdminPassword(SYSTEM, { login: "owner@example.com", password: "a new password" });
    expect(await actorFromToken(token)).toEqual(GUEST);
    expect(await refusalOf(attempt())).toEqual(INVALID);
    await attempt({ password: "a new password", address: "new" });
  });
});

test("a reset for an unknown admin lists the real ones", async () => {
  await anAccount();
  expect((await refusalOf(resetAdminPassword(SYSTEM, { login: "who", password }))).message).toContain(phone);
});

test("the first admin needs the key, and two at once make one", async () => {
  const create = (key, login) => createFirstAdmin(GUEST, { key, name: "Meera", login, password });
  expect((await refusalOf(create("guess", phone))).kind).toBe("forbidden");
  expect(await needsFirstAdmin(GUEST, {})).toBe(true);
  const results = await Promise.allSettled([create(setupKey(), phone), create(setupKey(), "m@example.com")]);
  expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect(await needsFirstAdmin(GUEST, {})).toBe(false);
});
