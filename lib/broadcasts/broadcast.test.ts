import { sql } from "drizzle-orm";
import fc from "fast-check";
import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { createCall } from "@/lib/calls/create-call";
import { getConsent, recordConsent } from "@/lib/customers/consent";
import { readSettings } from "@/lib/settings/settings";
import { testDb, withDatabase } from "@/lib/testing/database";
import { drain, letPass } from "@/lib/testing/push";
import { anActor, callValues, refusalOf } from "@/lib/testing/records";
import { startWhatsAppService } from "@/lib/testing/whatsapp-service";
import { answerWebhook } from "@/lib/web/whatsapp-webhook";
import { followUpNumbers } from "./audience";
import { readNumbers } from "./broadcast";
import { cancelBroadcast, resumeBroadcast, retryFailed } from "./control";
import { listBroadcasts, viewBroadcast } from "./history";
import { listTemplates, previewBroadcast } from "./plan";
import { startBroadcast } from "./start";

withDatabase();

const [A, B, C] = ["9123400002", "9800000002", "9800000003"];
const MANY = Array.from({ length: 30 }, (_, n) => String(9_700_000_000 + n));
const PROVIDERS = ["meta", "gateway"];

let service, admin;
beforeAll(async () => {
  service = await startWhatsAppService();
});
afterAll(() => service.close());
beforeEach(async () => {
  for (const [name, value] of Object.entries(service.settings)) vi.stubEnv(name, value);
  vi.stubEnv("WHATSAPP_PROVIDER", "meta");
  service.received.length = 0;
  service.replies.clear();
  admin = await anActor("admin");
});

async function start(phones, values = {}) {
  const draft = { templateId: "1", numbers: phones.join(), marketing: false, ...values };
  const { count } = await previewBroadcast(admin, draft);
  return (await startBroadcast(admin, { ...draft, confirmedCount: count })).id;
}

const view = (id) => viewBroadcast(admin, { id });
const outcomes = async (id) => (await view(id)).recipients.rows.map(({ outcome }) => outcome);
const reached = () => service.received.map(({ phone }) => phone).sort();
const aCall = async (values) => createCall(admin, { values: await callValues(values), allowRepeat: true });
const notify = async (value, secret) =>
  (await answerWebhook(new Request("http://127.0.0.1/", service.webhook(value, secret)))).status;

test.each(PROVIDERS)("%s: lists approved templates from every page, and adds 91 by length", async (name) => {
  vi.stubEnv("WHATSAPP_PROVIDER", name);
  const names = (await listTemplates(admin, {})).map((template) => template.name);
  expect(names).toHaveLength(23);
  expect(names).not.toContain("turned_down");
  await start([A, `+91 ${A}`]);
  await drain();
  expect(service.received.map((each) => each.to ?? `+${each.destination_number}`)).toEqual(["+919123400002"]);
});

test("fetches each follow-up number once, and fills variables from that call", async () => {
  const range = { from: "2026-04-01", to: "2026-04-03" };
  const followUpDate = range.to;
  await aCall({ contactNumber: B, whatsappNumber: A, followUpDate, customerName: "আশা" });
  await aCall({ contactNumber: A, callDate: "2026-03-09", customerName: "Not followed up" });
  for (const _ of [1, 2]) await aCall({ contactNumber: C, followUpDate });
  expect(await followUpNumbers(admin, range)).toEqual([A, C]);

  const fills = {
    "header.1": { field: null, text: "one\ntwo" },
    "body.1": { field: "customerName", text: "" },
    "body.2": { field: "followUpDate", text: "" },
    "button0.1": { field: "brandId", text: "" },
  };
  const id = await start([A, MANY[0]], { templateId: "3", range, fills });
  await drain();
  expect(await outcomes(id)).toEqual(["accepted", "skipped"]);
  const texts = service.received[0].template.components.map((part) =>
    part.parameters.map(({ text }) => text),
  );
  expect(texts).toEqual([["one two"], ["আশা", "03/04/2026"], ["Voltas"]]);
});

test("a repeated Submit makes one broadcast, and only for the confirmed count", async () => {
  expect(new Set(await Promise.all([start([A, B]), start([B, A]), start([A, B])])).size).toBe(1);
  const stale = startBroadcast(admin, { templateId: "1", numbers: C, confirmedCount: 2 });
  expect((await refusalOf(stale)).kind).toBe("conflict");
  expect((await refusalOf(start([A, "12345"]))).fields.numbers).toContain("12345");
  expect((await listBroadcasts(admin, {})).total).toBe(1);
});

test("marketing needs consent, and the sender cannot reclass Meta's templates", async () => {
  await recordConsent(admin, { phone: A, state: "agreed" });
  const text = { field: null, text: "x" };
  const draft = {
    templateId: "4",
    numbers: `${A} ${B}`,
    fills: { "body.name": text, "body.discount": text },
  };
  const fileId = crypto.randomUUID();
  expect((await previewBroadcast(admin, { ...draft, fileId, marketing: false })).count).toBe(1);
  vi.stubEnv("WHATSAPP_PROVIDER", "gateway");
  expect((await refusalOf(previewBroadcast(admin, draft))).fields).toHaveProperty("marketing");
  expect((await previewBroadcast(admin, { ...draft, marketing: true })).count).toBe(1);
  expect((await previewBroadcast(admin, { ...draft, marketing: false })).count).toBe(2);
});

test("an opt-out or a deactivation after Submit still stops the message", async () => {
  await aCall({ contactNumber: MANY[0], whatsappNumber: B });
  const id = await start([A, B, MANY[0], C]);
  await recordConsent(admin, { phone: A, state: "optedOut" });
  await (await testDb()).execute(sql`update customers set active = false`);
  await drain();
  expect(reached()).toEqual([C]);
  expect((await view(id)).counts.skipped).toBe(3);
});

test.each([
  ["meta", 130429],
  ["gateway", { status: 429 }],
])("%s: a rate limit holds everyone back", async (name, reply) => {
  vi.stubEnv("WHATSAPP_PROVIDER", name);
  service.replies.set(MANY[0], [reply]);
  await start(MANY);
  await drain();
  expect(reached().length).toBeLessThan(MANY.length - 1);
  await letPass(10);
  await drain();
  expect(reached()).toEqual(MANY);
  expect(service.counts.overRate).toBe(0);
});

test.each([
  ["meta", "META_ACCESS_TOKEN"],
  ["gateway", "GATEWAY_AUTH_KEY"],
])("%s: a bad key pauses without showing it", async (name, setting) => {
  vi.stubEnv("WHATSAPP_PROVIDER", name);
  const id = await start(MANY);
  vi.stubEnv(setting, "expired-secret");
  await drain();
  const paused = await view(id);
  expect(paused).toMatchObject({
    state: "paused",
    pauseReason: expect.stringContaining("refused"),
    counts: { held: 30 },
  });
  expect(JSON.stringify([paused, await refusalOf(listTemplates(admin, {}))])).not.toContain("expired-secret");
  vi.stubEnv(setting, service.settings[setting]);
  await resumeBroadcast(admin, { id });
  await drain();
  expect(reached()).toEqual(MANY);
});

test.each(PROVIDERS)("%s: retrying takes the failed and never the unknown", async (name) => {
  vi.stubEnv("WHATSAPP_PROVIDER", name);
  service.replies
    .set(A, ["drop"])
    .set(B, [131026])
    .set(C, [{ status: 502 }]);
  const id = await start([A, B, C]);
  await drain();
  expect(await outcomes(id)).toEqual(["unknown", "failed", "unknown"]);
  expect(await retryFailed(admin, { id })).toBe(1);
  await letPass(3600);
  await drain();
  expect(reached()).toEqual([A, B]);
});

test("an outage pauses the broadcast, and cancelling drops the rest", async () => {
  for (const phone of MANY) service.replies.set(phone, [{ status: 503 }]);
  const id = await start(MANY);
  await drain();
  const { state, counts } = await view(id);
  expect(state).toBe("paused");
  await cancelBroadcast(admin, { id });
  await resumeBroadcast(admin, { id });
  expect(await drain()).toBe(0);
  expect(await view(id)).toMatchObject({ state: "cancelled", counts: { cancelled: counts.held } });
});

test("statuses only move forwards, and only when signed", async () => {
  const id = await start([A, B]);
  await drain();
  const report = (phone, status) => ({
    statuses: [{ id: service.received.find((each) => each.phone === phone).id, status }],
  });
  expect(await notify(report(B, "read"), "wrong")).toBe(401);
  for (const status of ["read", "sent", "failed", "delivered", "read"]) await notify(report(A, status));
  for (const status of ["failed", "sent"]) await notify(report(B, status));
  expect(await outcomes(id)).toEqual(["read", "failed"]);
  expect(await retryFailed(admin, { id })).toBe(1);
  vi.stubEnv("META_APP_SECRET", "");
  expect(await notify(report(A, "read"), "")).toBe(401);
});

test("a STOP reply and Meta's opt-out error both opt the number out", async () => {
  const reply = (phone, body) => ({ from: `91${phone}`, text: { body } });
  await notify({ messages: [reply(A, " Stop. "), reply(B, "the fan does not stop")] });
  service.replies.set(C, [131050]);
  const id = await start([A, B, C]);
  await drain();
  expect(await outcomes(id)).toEqual(["skipped", "accepted", "skipped"]);
  expect(await getConsent(admin, { phone: C })).toMatchObject({ state: "optedOut" });
});

test("nothing starts without a provider, and a half set-up one names what it lacks", async () => {
  vi.stubEnv("WHATSAPP_PROVIDER", "");
  expect((await refusalOf(start([A]))).message).toContain("No WhatsApp provider");
  expect(() => readSettings({ WHATSAPP_PROVIDER: "gateway" })).toThrow("GATEWAY_SEND_URL must be set");
});

test("the number box reads any list of numbers, however they are written", () => {
  const phone = fc.integer({ min: 6e9, max: 1e10 - 1 }).map(String);
  const written = [fc.constantFrom("", "91", "+91", "0"), fc.constantFrom(",", ", ", ";", "\r\n", " ", "\t")];
  const property = fc.property(fc.uniqueArray(phone), ...written, (phones, prefix, between) => {
    expect(readNumbers(phones.map((each) => prefix + each).join(between))).toEqual({ phones, invalid: [] });
  });
  fc.assert(property, { seed: 6 });
});
