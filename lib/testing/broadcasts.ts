import { afterAll, beforeAll, beforeEach, vi } from "vitest";
import { recordConsent } from "@/lib/directory/customers/consent";
import { viewBroadcast } from "@/lib/messaging/broadcasts/history";
import { previewBroadcast } from "@/lib/messaging/broadcasts/plan";
import { startBroadcast } from "@/lib/messaging/broadcasts/start";
import { setTemplateKind } from "@/lib/messaging/broadcasts/templates";
import { createCall } from "@/lib/service/calls/create-call";
import { uploadFile } from "@/lib/service/media/uploads";
import { answerWebhook } from "@/lib/web/whatsapp-webhook";
import { PICTURE } from "./one-of-everything";
import { anActor, callValues } from "./records";
import { scratchFolder } from "./scratch-folder";
import { startWhatsAppService } from "./whatsapp-service";

export const [A, B, C] = ["9123400002", "9800000002", "9800000003"];
export const MANY = Array.from({ length: 30 }, (_, n) => String(9_700_000_001 + n));
export const PROVIDERS = ["meta", "gateway"];

export let service: Awaited<ReturnType<typeof startWhatsAppService>>;
export let admin: Awaited<ReturnType<typeof anActor>>;

/** Gives each test an admin, and the stand-in as Meta. Call it after `withDatabase()`. */
export function withWhatsApp(bodies = {}) {
  beforeAll(async () => {
    service = await startWhatsAppService(bodies);
  });
  afterAll(() => service.close());
  beforeEach(async () => {
    const settings = { ...service.settings, WHATSAPP_PROVIDER: "meta", DATA_DIR: scratchFolder() };
    for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
    service.received.length = 0;
    service.replies.clear();
    admin = await anActor("admin");
  });
}

/** With either, the first template is a service message. */
export async function useProvider(name) {
  vi.stubEnv("WHATSAPP_PROVIDER", name);
  if (name === "gateway") await setTemplateKind(admin, { templateId: "1", marketing: false });
}

export const fixed = (text) => ({ field: null, text });

/** A marketing message, with its picture uploaded afresh. */
export async function offer(picture: Blob = PICTURE) {
  const { id } = await uploadFile(admin, {
    purpose: "broadcast",
    name: "offer.png",
    content: picture.stream(),
  });
  return {
    templateId: "4",
    fileId: id,
    fills: { "body.name": fixed("friend"), "body.discount": fixed("10%") },
  };
}

export async function agree(...phones) {
  for (const phone of phones) await recordConsent(admin, { phone, state: "agreed" });
}

const draftOf = (phones, values) => ({ templateId: "1", numbers: phones.join(), ...values });
export const preview = (phones, values = {}) => previewBroadcast(admin, draftOf(phones, values));

export async function start(phones, values = {}) {
  const { count } = await preview(phones, values);
  return (await startBroadcast(admin, { ...draftOf(phones, values), confirmedCount: count })).id;
}

export const view = (id) => viewBroadcast(admin, { id });
export const outcomes = async (id) => (await view(id)).recipients.rows.map(({ outcome }) => outcome);
export const reached = () => service.received.map(({ phone }) => phone).sort();
export const receiptOf = (phone) => service.received.findLast((each) => each.phone === phone).id;
export const aCall = async (values) =>
  createCall(admin, { values: await callValues(values), allowRepeat: true });

export const notify = async (value, secret?: string) =>
  (await answerWebhook(new Request("http://127.0.0.1/", service.webhook(value, secret)))).status;

export const reply = (phone, body) => notify({ messages: [{ from: `91${phone}`, text: { body } }] });
