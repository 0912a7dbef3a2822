import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { endedSessions } from "@/db/schema/accounts";
import { GUEST, SYSTEM } from "@/lib/platform/access/actor";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor } from "@/lib/testing/records";
import { actorFromCredential } from "./credentials";
import { endSession } from "./sessions";

withDatabase();

test("ending a session refuses it and leaves the account's others", async () => {
  const engineer = await anActor("engineer");
  const claims = { ...engineer, credentialVersion: 1 };
  const [phone, tablet] = [crypto.randomUUID(), crypto.randomUUID()];
  await endSession(SYSTEM, { sessionId: phone });
  await endSession(SYSTEM, { sessionId: phone });
  expect(await actorFromCredential(claims, phone)).toEqual(GUEST);
  expect(await actorFromCredential(claims, tablet)).toEqual(engineer);
});

test("an ended session is forgotten only after its cookie has expired", async () => {
  const db = await testDb();
  const [live, expired, latest] = Array.from({ length: 3 }, () => crypto.randomUUID());
  await db.insert(endedSessions).values([
    { id: live, createdAt: sql`now() - interval '30 days'` },
    { id: expired, createdAt: sql`now() - interval '32 days'` },
  ]);
  await endSession(SYSTEM, { sessionId: latest });
  expect((await db.select().from(endedSessions)).map(({ id }) => id).sort()).toEqual([live, latest].sort());
});
