import { expect, test } from "vitest";
import {
  A,
  admin,
  agree,
  B,
  C,
  fixed,
  MANY,
  notify,
  offer,
  outcomes,
  preview,
  reached,
  receiptOf,
  reply,
  service,
  start,
  withWhatsApp,
} from "@/lib/testing/broadcasts";
import { withDatabase } from "@/lib/testing/database";
import { PICTURE } from "@/lib/testing/one-of-everything";
import { drain, letPass } from "@/lib/testing/push";
import { cancelBroadcast, retryFailed, sendRest } from "./control";
import { REPEAT } from "./repeats";

withDatabase();
withWhatsApp();

/** A broadcast to MANY that is cancelled after its first few. */
async function cancelledMidway() {
  const id = await start(MANY);
  service.replies.set(MANY[0], [() => cancelBroadcast(admin, { id })]);
  await drain();
  expect(reached().length).toBeLessThan(MANY.length);
  return id;
}

test("the same picture uploaded again is a repeat, and another picture or value is not", async () => {
  await agree(A, B);
  const id = await start([A, B], await offer());
  await drain();
  expect(await start([A, B], await offer())).toBe(id);
  await drain();
  expect(reached()).toEqual([A, B]);

  expect((await preview([A, B], await offer(new Blob([PICTURE, "more"])))).count).toBe(2);
  const fills = { "body.name": fixed("friend"), "body.discount": fixed("20%") };
  expect((await preview([A, B], { ...(await offer()), fills })).count).toBe(2);
});

test("a STOP or an added number does not let the others get it again", async () => {
  await start([A, B]);
  await drain();
  await reply(A, "STOP");
  expect(await preview([A, B, C])).toMatchObject({
    count: 1,
    hasRepeats: true,
    skipped: [
      { reason: "Opted out", count: 1 },
      { reason: REPEAT, count: 1 },
    ],
  });
  await start([A, B, C]);
  await drain();
  expect(reached()).toEqual([A, B, C]);
});

test("what is queued or unknown is a repeat and what failed is not, and after 20 hours only the queued", async () => {
  service.replies.set(A, ["drop"]);
  await start([A, B]);
  await drain();
  await notify(service.failure(receiptOf(B), 131026));
  await start([C]);
  await letPass(19 * 3600);
  expect(await preview([A, B, C])).toMatchObject({ count: 1, first: { phone: B } });
  await letPass(3600);
  expect((await preview([A, B, C])).count).toBe(2);
});

test("submitting again after a cancel sends the rest, and leaves none for the cancelled one to send", async () => {
  const id = await cancelledMidway();
  await start(MANY);
  await drain();
  await letPass(3600);
  expect(await sendRest(admin, { id })).toBe(0);
  await drain();
  expect(reached()).toEqual(MANY);
});

test("Send the rest, pressed twice while a colleague submits again, reaches everyone once", async () => {
  const id = await cancelledMidway();
  await Promise.allSettled([start(MANY), sendRest(admin, { id }), sendRest(admin, { id })]);
  await drain();
  expect(reached()).toEqual(MANY);
});

test("Send the rest takes up a cancelled broadcast, less those who opted out meanwhile", async () => {
  const id = await cancelledMidway();
  await reply(MANY.at(-1), "STOP");
  await sendRest(admin, { id });
  await drain();
  expect(reached()).toEqual(MANY.slice(0, -1));
});

test("a retry leaves out whoever has had the message from a later broadcast", async () => {
  service.replies.set(A, [131026]).set(B, [131026]);
  const id = await start([A, B]);
  await drain();
  await start([A]);
  await drain();
  expect(await retryFailed(admin, { id })).toBe(1);
  await drain();
  expect([reached(), await outcomes(id)]).toEqual([
    [A, B],
    ["skipped", "accepted"],
  ]);
});
