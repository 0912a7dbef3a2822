import { expect, test } from "vitest";
import { signatures } from "@/db/schema/phones";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor, callValues } from "@/lib/testing/records";
import { createCall } from "./create-call";
import { getSignedCall, viewCall } from "./get-call";

withDatabase();

test("a call shows the signature that was signed last, not the one that arrived last", async () => {
  const admin = await anActor("admin");
  const { id } = await createCall(admin, { values: await callValues() });
  const other = await createCall(admin, { values: await callValues() });
  const latest = { strokes: "M1 1L9 9", signedAt: "2026-03-02T10:00:00.000Z", engineerName: "Ravi Das" };
  const earlier = { strokes: "M2 2L8 8", signedAt: "2026-03-01T10:00:00.000Z", engineerName: "Imran Ali" };
  const rows = [latest, earlier].map((each) => ({ ...each, callId: id, signedAt: new Date(each.signedAt) }));
  await (await testDb()).insert(signatures).values(rows);
  for (const read of [getSignedCall, viewCall]) {
    expect((await read(admin, { id })).signature).toEqual(latest);
    expect((await read(admin, other)).signature).toBeNull();
  }
});
