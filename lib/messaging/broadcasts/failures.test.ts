import { expect, test } from "vitest";
import {
  A,
  admin,
  agree,
  B,
  C,
  MANY,
  notify,
  offer,
  outcomes,
  preview,
  reached,
  receiptOf,
  service,
  start,
  useProvider,
  view,
  withWhatsApp,
} from "@/lib/testing/broadcasts";
import { withDatabase } from "@/lib/testing/database";
import { drain, letPass } from "@/lib/testing/push";
import { cancelBroadcast, resumeBroadcast, retryFailed } from "./control";

withDatabase();
withWhatsApp();

const FAULTS = [
  190, 368, 131042, 131045, 131048, 131063, 131064, 132000, 132001, 132007, 132012, 132015, 132016,
];
const PASSING = [4, 80007, 130429, 131056, 2, 131000, 131016, 131057];

/** Sends to A, and has Meta fail it in its reply or afterwards. */
async function failWith(code, way, values = {}) {
  if (way === "reply") service.replies.set(A, [code]);
  const id = await start([A], values);
  await drain();
  if (way === "webhook") await notify(service.failure(service.received.pop().id, code));
  return id;
}

/** Every code in a reply, and the given ones by webhook too. */
const bothWays = (codes, ...reported) => [
  ...codes.map((code) => [code, "reply"]),
  ...reported.map((code) => [code, "webhook"]),
];

test.each(bothWays(FAULTS, 131042, 132015))(
  "%i by %s pauses in Meta's words, and Resume sends it",
  async (code, way) => {
    const id = await failWith(code, way);
    expect(await view(id)).toMatchObject({
      state: "paused",
      pauseReason: expect.stringContaining(`Details of ${code}`),
    });
    await resumeBroadcast(admin, { id });
    await drain();
    expect([reached(), await outcomes(id)]).toEqual([[A], ["accepted"]]);
  },
);

test.each(bothWays(PASSING, 130429, 131000))("%i by %s is retried after a wait", async (code, way) => {
  const id = await failWith(code, way);
  expect(await outcomes(id)).toEqual(["waiting"]);
  await letPass(10);
  await drain();
  expect([reached(), await outcomes(id)]).toEqual([[A], ["accepted"]]);
});

test.each([
  ["meta", 131000],
  ["gateway", { status: 503, body: { status: false, message: "Device is offline" } }],
])("%s: a temporary error that lasts ends as Failed, which can be retried", async (name, answer) => {
  await useProvider(name);
  service.replies.set(A, Array(8).fill(answer));
  const id = await start([A]);
  while (await drain()) await letPass(3600);
  expect(await outcomes(id)).toEqual(["failed"]);
  await retryFailed(admin, { id });
  await drain();
  expect(reached()).toEqual([A]);
});

test.each(["reply", "webhook"])("131049 by %s bars marketing to that number for 24 hours", async (way) => {
  await agree(A);
  const id = await failWith(131049, way, await offer());
  await letPass(23 * 3600);
  expect(await retryFailed(admin, { id })).toBe(0);
  expect([(await preview([A], await offer())).count, (await preview([A])).count]).toEqual([0, 1]);
  await letPass(3600);
  expect(await retryFailed(admin, { id })).toBe(1);
  await drain();
  expect(reached()).toEqual([A]);
});

test("a fault reported before its receipt holds the rest, and reported again changes nothing", async () => {
  service.replies.set(MANY[0], [(receipt) => notify(service.failure(receipt, 131042))]);
  const id = await start(MANY);
  await drain();
  expect((await view(id)).state).toBe("paused");
  expect(reached().length).toBeLessThan(MANY.length);

  const failure = service.failure(receiptOf(MANY[0]), 131042);
  await resumeBroadcast(admin, { id });
  await notify(failure);
  await drain();
  await notify(failure);
  expect(await view(id)).toMatchObject({ state: "finished", counts: { accepted: 30 } });
  expect(reached()).toEqual([MANY[0], ...MANY]);
});

test("a fault of the account that names no message pauses what is sending, if it is our number's", async () => {
  const done = await start([A]);
  await drain();
  const id = await start([B, C]);
  const errors = [{ code: 368, title: "Blocked" }];
  await notify({ errors, metadata: { phone_number_id: "999" } });
  expect((await view(id)).state).toBe("sending");
  await notify({ errors });
  expect([(await view(done)).state, (await view(id)).state]).toEqual(["finished", "paused"]);
});

test("a message that is reported failed and then delivered is not sent again", async () => {
  const id = await start([A]);
  await drain();
  await notify(service.failure(receiptOf(A), 131000));
  await notify({ statuses: [{ id: receiptOf(A), status: "delivered" }] });
  await letPass(10);
  await drain();
  expect([reached(), await outcomes(id)]).toEqual([[A], ["delivered"]]);
});

test("a late report does not revive a cancelled broadcast, and an unknown code fails in Meta's words", async () => {
  const id = await start([A, B, C, ...MANY]);
  service.replies.set(C, [() => cancelBroadcast(admin, { id })]);
  await drain();
  const before = reached();
  for (const [phone, code] of [
    [A, 131042],
    [B, 131000],
    [C, 139999],
  ])
    await notify(service.failure(receiptOf(phone), code));
  await letPass(10);
  await drain();
  const { state, recipients } = await view(id);
  expect([state, reached()]).toEqual(["cancelled", before]);
  expect(recipients.rows.slice(0, 3)).toMatchObject([
    { outcome: "failed" },
    { outcome: "cancelled" },
    { outcome: "failed", reason: "Details of 139999" },
  ]);
});
