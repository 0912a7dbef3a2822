import { sql } from "drizzle-orm";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { recordConsent } from "@/lib/directory/customers/consent";
import { readSettings } from "@/lib/platform/settings/settings";
import {
  A,
  aCall,
  admin,
  B,
  C,
  fixed,
  MANY,
  notify,
  offer,
  outcomes,
  PROVIDERS,
  preview,
  reached,
  service,
  start,
  useProvider,
  view,
  withWhatsApp,
} from "@/lib/testing/broadcasts";
import { testDb, withDatabase } from "@/lib/testing/database";
import { drain, letPass } from "@/lib/testing/push";
import { anActor, refusalOf } from "@/lib/testing/records";
import { followUpNumbers } from "./audience";
import { readNumbers } from "./broadcast";
import { cancelBroadcast, resumeBroadcast, retryFailed } from "./control";
import { listBroadcasts } from "./history";
import { startBroadcast } from "./start";
import { listTemplates, setTemplateKind } from "./templates";

withDatabase();
withWhatsApp();

test.each(PROVIDERS)("%s: lists approved templates from every page, and adds 91 by length", async (name) => {
  await useProvider(name);
  const names = (await listTemplates(admin, {})).flatMap(({ name, unusable }) => (unusable ? [] : name));
  expect(names).toHaveLength(name === "meta" ? 23 : 24);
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
  expect((await listBroadcasts(admin, {})).rows).toMatchObject([
    {
      range,
      template: { body: expect.stringContaining("we will check") },
      sample: { phone: A, values: { "body.1": "আশা" } },
    },
  ]);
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
  expect((await refusalOf(setTemplateKind(admin, { templateId: "4", marketing: false }))).kind).toBe(
    "conflict",
  );
  expect((await preview([A, B], { ...(await offer()), marketing: false })).count).toBe(1);
});

test("a gateway button needs only its text, and an unusable template is listed last with its reason", async () => {
  await useProvider("gateway");
  expect((await listTemplates(admin, {})).slice(-4)).toMatchObject([
    { name: "rate_us", buttons: ["Good", "Poor"], unusable: null },
    { name: "turned_down", unusable: "It is not approved: its status is rejected." },
    { name: "find_us", unusable: "Callbook cannot fill its location header." },
    { name: "half_made", unusable: "Callbook cannot read the components that the provider gave for it." },
  ]);
  expect((await refusalOf(start([A], { templateId: "2" }))).message).toContain("not approved");
  await setTemplateKind(admin, { templateId: "25", marketing: false });
  await start([A], { templateId: "25" });
  await drain();
  expect(service.received).toMatchObject([{ template_id: "25", variables: [], media: "" }]);
});

test("a gateway template's kind is asked once for everyone, and a change reaches what is queued", async () => {
  vi.stubEnv("WHATSAPP_PROVIDER", "gateway");
  await recordConsent(admin, { phone: A, state: "agreed" });
  expect(await preview([A, B])).toMatchObject({ marketing: null });
  expect((await refusalOf(start([A, B]))).message).toContain("Say whether");

  await setTemplateKind(await anActor("admin"), { templateId: "1", marketing: false });
  expect(await preview([A, B])).toMatchObject({ marketing: false, count: 2 });
  await start([A, B]);
  await setTemplateKind(admin, { templateId: "1", marketing: true });
  await drain();
  expect(reached()).toEqual([A]);

  await (await testDb()).execute(sql`update template_kinds set wording = 'what it said last year'`);
  expect(await preview([B])).toMatchObject({ marketing: null });
});

test("filled values are held to 60 characters of header and 1,024 of body", async () => {
  const message = (header, body = "x") => ({
    templateId: "3",
    fills: { "header.1": header, "body.1": fixed(body), "body.2": fixed(body), "button0.1": fixed("x") },
  });
  expect((await refusalOf(preview([A], message(fixed("x".repeat(56)))))).fields).toEqual({
    "header.1": "The header would be over WhatsApp's 60 characters",
  });
  expect((await refusalOf(preview([A], message(fixed("x"), "x".repeat(495))))).message).toContain("1,024");

  await aCall({ contactNumber: A, customerName: "x".repeat(55) });
  await aCall({ contactNumber: B, customerName: "x".repeat(56) });
  const id = await start([A, B], message({ field: "customerName", text: "" }, "x".repeat(494)));
  await drain();
  expect((await view(id)).recipients.rows).toMatchObject([
    { outcome: "accepted" },
    { outcome: "skipped", reason: expect.stringContaining("60 characters") },
  ]);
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
  await useProvider(name);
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
  await useProvider(name);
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
  await useProvider(name);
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
