import { expect, test } from "vitest";
import { deleteCustomer, setCustomerActive } from "@/lib/care/profiles/change-customer";
import { viewNumber } from "@/lib/care/profiles/view-customer";
import { agreeByBooking, recordConsent } from "@/lib/directory/customers/consent";
import { deleteCall } from "@/lib/service/calls/bin";
import { updateCall } from "@/lib/service/calls/update-call";
import {
  A,
  aCall,
  admin,
  agree,
  B,
  C,
  MANY,
  notify,
  offer,
  outcomes,
  reached,
  receiptOf,
  reply,
  service,
  start,
  withWhatsApp,
} from "@/lib/testing/broadcasts";
import { consentOf } from "@/lib/testing/consent";
import { testDb, withDatabase } from "@/lib/testing/database";
import { drain } from "@/lib/testing/push";
import { refusalOf } from "@/lib/testing/records";
import { followUpNumbers, listChatNumbers } from "./audience";

withDatabase();
withWhatsApp();

const [W, X] = ["9600000001", "9600000002"];
const link = (contactNumber, whatsappNumber) => aCall({ contactNumber, whatsappNumber });
const record = (phone, state) => recordConsent(admin, { phone, state });
const customerId = async (mobile) => (await viewNumber(admin, { mobile })).customer.id;
const prefer = (phone, value, timestamp) =>
  notify({ user_preferences: [{ wa_id: `91${phone}`, category: "marketing_messages", value, timestamp }] });

/** What each number can be sent: "all", "service" or "none". */
async function gets(...phones) {
  const allowed = async (marketing) =>
    (await listChatNumbers(admin, { numbers: phones.join(), marketing })).phones;
  const [marketing, services] = [await allowed(true), await allowed(false)];
  return phones
    .map((phone) => (marketing.includes(phone) ? "all" : services.includes(phone) ? "service" : "none"))
    .join(" ");
}

test("a customer's answer covers their WhatsApp numbers, even once queued, and their sheet shows them", async () => {
  await link(A, W);
  await link(B, X);
  await agree(A, B);
  const id = await start([W, X], await offer());
  await record(B, "optedOut");
  await drain();
  expect(await outcomes(id)).toEqual(["accepted", "skipped"]);
  expect(await gets(A, W, B, X)).toBe("all all none none");
  expect((await viewNumber(admin, { mobile: B })).whatsappNumbers).toMatchObject([
    { phone: X, consent: { state: "optedOut", phone: B } },
  ]);
  expect((await viewNumber(admin, { mobile: X })).mobiles).toMatchObject([{ phone: B }]);
});

test("a STOP from a WhatsApp number covers the customer's others, and only staff reverse it", async () => {
  await link(A, W);
  await link(A, X);
  await reply(W, " Stop. ");
  await reply(B, "the fan does not stop");
  await agreeByBooking(await testDb(), A);
  expect(await gets(A, W, X, B)).toBe("none none none service");
  expect(await consentOf(A)).toMatchObject({ source: "reply", phone: W });
  await record(A, "noOffers");
  expect(await gets(A, W, X)).toBe("service service service");
  await agree(A);
  expect(await gets(A, W, X)).toBe("all all all");
  await reply(X, "STOP");
  expect(await gets(A, W, X)).toBe("none none none");
});

test("a refusal stays the customer's when the call loses that number, or many more are added", async () => {
  const calls = [await link(A, W), await link(B, X)];
  await link(C, MANY[1]);
  await agree(A, B, C);
  await reply(W, "STOP");
  await prefer(X, "stop", 1000);
  await reply(MANY[1], "STOP");
  for (const { id } of calls) await updateCall(admin, { id, changes: { whatsappNumber: null } });
  for (const phone of MANY.slice(2, 8)) await link(C, phone);
  expect(await gets(A, B, C, MANY[2])).toBe("none service none service");

  await prefer(X, "resume", 2000);
  await agree(A);
  await reply(W, "STOP");
  expect(await gets(A, B)).toBe("all all");
});

test("a sheet opened before a STOP cannot lift it, and a STOP delivered again undoes no later answer", async () => {
  await link(A, W);
  const stop = () => notify({ messages: [{ from: `91${W}`, text: { body: "STOP" }, timestamp: "1000" }] });
  await stop();
  for (const state of ["noOffers", "agreed"]) {
    const stale = recordConsent(admin, { phone: A, state, seen: null });
    expect((await refusalOf(stale)).message).toContain("has refused since");
  }
  const seen = (await consentOf(A)).recordedAt;
  for (const _ of ["sent", "sent again"]) await recordConsent(admin, { phone: A, state: "agreed", seen });
  await stop();
  expect(await gets(A, W)).toBe("all all");
});

test.each([
  ["Please stop", "none"],
  ["STOP 🙏", "none"],
  ["stop sending me these messages!!", "none"],
  ["pls stop offers", "service"],
  ["please don't stop", "all"],
  ["stop at gate 2", "all"],
  ["stop पंखा", "all"],
  ["thanks", "all"],
])("after the reply %s, a number gets %s", async (words, allowed) => {
  await agree(A);
  await reply(A, words);
  expect(await gets(A)).toBe(allowed);
});

test("a dummy number is never messaged, and links no one", async () => {
  const dummy = "8888888888";
  await link(dummy, W);
  await link(dummy, X);
  await link(A, dummy);
  await reply(W, "STOP");
  await agree(dummy);
  expect(await gets(dummy, W, X)).toBe("none none service");
  await record(dummy, "optedOut");
  expect(await gets(X, A)).toBe("service service");
});

test("fetching takes a customer's WhatsApp number instead of their mobile, not as well", async () => {
  const followUpDate = "2026-04-03";
  for (const [contactNumber, whatsappNumber, customerName] of [
    [A, W, "Asha"],
    [A, null, "ASHA"],
    [B, X, "A dealer's buyer"],
    [B, B, "The dealer"],
    [C, "9999999999", "Chitra"],
  ]) {
    await aCall({ contactNumber, whatsappNumber, customerName, followUpDate });
  }
  expect(await followUpNumbers(admin, { from: followUpDate, to: followUpDate })).toEqual([W, X, B, C]);
});

test("a WhatsApp number of two customers takes the stricter answer, and neither answers for the other", async () => {
  await link(A, W);
  await link(B, W);
  await agree(A);
  expect(await gets(A, W, B)).toBe("all all service");
  await record(B, "optedOut");
  expect(await gets(A, W, B)).toBe("all none none");
  await agree(B);
  await reply(W, "STOP");
  expect(await gets(A, W, B)).toBe("none none none");
  await agree(A);
  expect(await gets(A, W, B)).toBe("all none none");
});

test("a customer whose mobile is another's WhatsApp number keeps their own answer", async () => {
  await link(A, B);
  await aCall({ contactNumber: B });
  await agree(A);
  expect(await gets(A, B)).toBe("all service");
  await agree(B);
  expect(await gets(A, B)).toBe("all all");
  await record(B, "optedOut");
  await agree(A);
  expect(await gets(A, B)).toBe("all none");
});

test("a dealer's number neither agrees for its many customers nor passes on their STOP", async () => {
  const [buyers, clients] = [MANY.slice(0, 6), MANY.slice(6, 12)];
  for (const buyer of buyers) await link(A, buyer);
  for (const client of clients) await link(client, W);
  await reply(buyers[0], "STOP");
  await agree(A, clients[0]);
  expect(await gets(A, buyers[0], buyers[1], W)).toBe("all none service service");
  await reply(buyers[2], "STOP");
  await reply(W, "STOP");
  expect(await gets(A, buyers[1], clients[0], clients[1])).toBe("all service all service");
  await record(A, "optedOut");
  expect(await gets(buyers[5])).toBe("none");
});

test("a binned call still carries a refusal but no agreement, and a deleted customer's answer stands", async () => {
  const [first, second] = [await link(A, W), await link(B, X)];
  await agree(A);
  await record(B, "optedOut");
  for (const mobile of [A, B]) await deleteCustomer(admin, { id: await customerId(mobile) });
  expect(await gets(W, X)).toBe("all none");
  for (const { id } of [first, second]) await deleteCall(admin, { id });
  expect(await gets(W, X)).toBe("service none");
});

test("a deactivated customer gets nothing on any number, whatever they agreed to", async () => {
  await link(A, W);
  await agree(A, W);
  await setCustomerActive(admin, { id: await customerId(A), active: false });
  expect(await gets(A, W)).toBe("none none");
});

test("error 131050, in the reply or by webhook, and Stop promotions end marketing only", async () => {
  await link(C, W);
  await agree(A, B, C);
  service.replies.set(A, [131050]);
  const id = await start([A, B], await offer());
  await drain();
  await notify(service.failure(receiptOf(B), 131050));
  await notify({ messages: [{ from: `91${W}`, button: { text: "Stop promotions" } }] });
  expect(await outcomes(id)).toEqual(["skipped", "skipped"]);
  expect(await gets(A, B, C, W)).toBe("service service service service");

  service.received.length = 0;
  await start([A, B, W]);
  await drain();
  expect(reached()).toEqual([A, W, B]);
  await agree(C);
  expect(await gets(C, W)).toBe("all all");
});

test("user_preferences stop and resume marketing in Meta's order, and a resume is no consent", async () => {
  await agree(A, B);
  await prefer(A, "stop", 1000);
  expect(await gets(A)).toBe("service");
  await prefer(A, "resume", "2000");
  await prefer(A, "stop", 1000);
  expect(await gets(A)).toBe("all");

  await record(B, "noOffers");
  await reply(C, "unsubscribe");
  for (const phone of [B, C, W]) {
    await prefer(phone, "stop", 1000);
    await prefer(phone, "resume", 2000);
  }
  expect(await gets(B, C, W)).toBe("service none service");
});

test("a STOP without `from` is traced by the contact, the message it answers or the user id", async () => {
  await start([A, B, C, W]);
  await drain();
  await notify({ statuses: [{ id: receiptOf(C), status: "delivered", recipient_user_id: "IN.3" }] });
  const stop = (from_user_id, more = {}) => ({ from_user_id, text: { body: "STOP" }, ...more });
  const status = await notify({
    contacts: [{ user_id: "IN.1", wa_id: `91${A}` }, { user_id: "IN.4" }],
    messages: [stop("IN.4"), stop("IN.1"), stop("IN.2", { context: { id: receiptOf(B) } }), stop("IN.3")],
  });
  expect([status, await gets(A, B, C, W)]).toEqual([200, "none none none service"]);
});
