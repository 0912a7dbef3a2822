import { expect, test } from "vitest";
import { withDatabase } from "@/lib/testing/database";
import { anActor, callValues, refusalOf } from "@/lib/testing/records";
import { exportPage } from "@/lib/transfer/exports/export-calls";
import { createCall } from "./create-call";
import { listCalls } from "./list-calls";
import { keepPastedList } from "./pasted-list";

withDatabase();

const unknown = (count) => Array.from({ length: count }, (_, n) => `RNP2604030${n}`);

test("5,000 pasted lines find whole call numbers and mobiles, for whoever has the link", async () => {
  const [admin, leader] = [await anActor("admin"), await anActor("teamLeader")];
  const calls = [
    { callNumber: 'Dk-1,"{x}\\' },
    { callNumber: "DK-2", contactNumber: "9830011111" },
    { callNumber: "DK-30" },
    { callNumber: "DK-4", whatsappNumber: "9830022222" },
  ];
  for (const values of calls) await createCall(admin, { values: await callValues(values) });

  const lines = [...unknown(4996), 'dK-1,"{X}\\', "+91 98300 11111", "DK-3", "9830022222"];
  const pasted = await keepPastedList(leader, { lines });
  expect(pasted).toMatch(/^5000-\w{20}$/);
  expect(await keepPastedList(admin, { lines: lines.toReversed() })).toBe(pasted);
  expect((await listCalls(admin, { filter: { pasted } })).calls).toMatchObject([
    calls[3],
    calls[1],
    calls[0],
  ]);
  expect((await exportPage(admin, { filter: { pasted } })).total).toBe(3);
  expect((await listCalls(admin, { filter: { pasted: "2-unknown" } })).total).toBe(0);
});

test("more are refused with the limit", async () => {
  const attempt = keepPastedList(await anActor("admin"), { lines: unknown(5001) });
  expect((await refusalOf(attempt)).message).toBe("Paste at most 5,000 numbers at a time.");
});
