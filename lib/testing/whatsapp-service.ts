import { createHmac, randomUUID } from "node:crypto";
import http from "node:http";
import type { AddressInfo } from "node:net";

const body = (text: string) => ({ type: "BODY", text });
const approved = { status: "APPROVED", language: "en", category: "UTILITY" };

const TEMPLATES = [
  { name: "service_due", components: [body("Your appliance is due for its service.")] },
  { name: "turned_down", status: "REJECTED", components: [body("Buy now")] },
  {
    name: "visit_reminder",
    components: [
      { type: "HEADER", format: "TEXT", text: "Call {{1}}" },
      body("On {{2}} we will check your appliance, {{1}}."),
      { type: "FOOTER", text: "Reply STOP to opt out" },
      { type: "BUTTONS", buttons: [{ type: "URL", text: "Track", url: "https://example.com/{{1}}" }] },
    ],
  },
  {
    name: "summer_offer",
    category: "MARKETING",
    parameter_format: "NAMED",
    components: [
      { type: "HEADER", format: "IMAGE" },
      body("Hello {{name}}, get {{discount}} off AC service."),
    ],
  },
  ...Array.from({ length: 20 }, (_, n) => ({
    name: `notice_${n + 1}`,
    components: [body(`Notice ${n + 1}`)],
  })),
].map((template, n) => ({ ...approved, ...template, id: String(n + 1) }));

/** As the gateway gives them: no status, class or language, and buttons with their text alone. */
const GATEWAY_TEMPLATES = [
  ...TEMPLATES.map(({ id, name, status, components }) => ({
    id,
    name,
    components,
    ...(status !== "APPROVED" && { status }),
  })),
  {
    id: "25",
    name: "rate_us",
    components: [body("How did we do?"), { type: "BUTTONS", buttons: [{ text: "Good" }, { text: "Poor" }] }],
  },
  { id: "26", name: "find_us", components: [{ type: "HEADER", format: "LOCATION" }, body("Our workshop")] },
  { id: "27", name: "half_made", components: null },
];

const LONGEST = { HEADER: 60, BODY: 1024 };
const HTTP_STATUSES = { 2: 503, 131000: 500, 131016: 503, 131057: 500, 130429: 429 };

const errorOf = (code: number, message = `(#${code})`) => ({
  code,
  message,
  error_data: { details: `Details of ${code}` },
});

const placeholders = (text = "") => [...new Set(text.match(/(?<=\{\{)\w+(?=\}\})/g))];

const metaError = (code: number, status = HTTP_STATUSES[code] ?? 400, message?: string) => [
  status,
  { error: errorOf(code, message) },
];

/** The error code with which Meta refuses these components, if it does. */
function componentFault(template, sent, mediaIds: Set<string>) {
  for (const { type, format, text, buttons } of template.components) {
    const given =
      sent.find((each) => each.type === (buttons ? "button" : type.toLowerCase()))?.parameters ?? [];
    if (format === "IMAGE") {
      if (!mediaIds.has(given[0]?.image?.id)) return 132012;
      continue;
    }
    const names = placeholders(text ?? buttons[0].url);
    if (given.length !== names.length) return 132000;
    if (given.some((each) => !each.text || /[\n\t]| {5}/.test(each.text))) return 132012;
    const filled = text?.replace(
      /\{\{(\w+)\}\}/g,
      (_, name) => (given.find((each) => each.parameter_name === name) ?? given[name - 1])?.text,
    );
    if ([...(filled ?? "")].length > LONGEST[type]) return 132005;
    const unnamed = names.some((name) => !given.some((each) => each.parameter_name === name));
    if (template.parameter_format === "NAMED" && unnamed) return 100;
  }
}

/**
 * Stands in, on loopback, for Meta's Cloud API and for the createmessage gateway.
 * `bodies` adds templates, whose ids are their names.
 * `replies` scripts the next answers for a ten-digit number: a Meta error code, an HTTP status as
 * `{ status, body }`, "drop" (accepted, then the connection breaks), "hang" (accepted, never answered)
 * or a function of the receipt (accepted, and answered once its promise resolves).
 */
export async function startWhatsAppService(bodies: Record<string, string> = {}) {
  const more = Object.entries(bodies).map(([name, text]) => ({ id: name, name, components: [body(text)] }));
  const metaTemplates = [...TEMPLATES, ...more.map((template) => ({ ...approved, ...template }))];
  const gatewayTemplates = [...GATEWAY_TEMPLATES, ...more];
  const keys = {
    token: randomUUID(),
    secret: randomUUID(),
    verify: randomUUID(),
    auth: randomUUID(),
    app: randomUUID(),
  };
  const received = [];
  const replies = new Map<string, unknown[]>();
  const mediaIds = new Set<string>();
  const counts = { overRate: 0 };
  let recent: number[] = [];

  function accept(phone: string, message, answer, refuse) {
    const scripted = replies.get(phone)?.shift();
    if (typeof scripted === "number") return refuse(scripted);
    if (scripted?.status) return [scripted.status, scripted.body ?? {}];
    const id = `wamid.${randomUUID()}`;
    received.push({ phone, id, ...message });
    if (typeof scripted === "function") return scripted(id).then(() => [200, answer(id)]);
    return scripted ?? [200, answer(id)];
  }

  function metaSend(message) {
    recent = [...recent.filter((at) => at > Date.now() - 1000), Date.now()];
    if (recent.length > 80) {
      counts.overRate += 1;
      return metaError(130429);
    }
    if (message.messaging_product !== "whatsapp" || !/^\+91\d{10}$/.test(message.to)) return metaError(100);
    const { name, language, components = [] } = message.template;
    const template = metaTemplates.find((each) => each.name === name && each.language === language.code);
    const fault = template?.status === "APPROVED" ? componentFault(template, components, mediaIds) : 132001;
    if (fault) return metaError(fault);
    return accept(message.to.slice(3), message, (id) => ({ messages: [{ id }] }), metaError);
  }

  async function meta(url: URL, request: Request) {
    const authorization = request.headers.get("authorization");
    if (authorization !== `Bearer ${keys.token}`) return metaError(190, 401, `Malformed ${authorization}`);
    const route = `${request.method} ${url.pathname}`;
    if (route === "GET /v23.0/200/message_templates") {
      // Pages shorter than the limit, as Meta's can be.
      const start = Number(url.searchParams.get("after"));
      url.searchParams.set("after", String(start + 9));
      const paging = start + 9 < metaTemplates.length ? { next: url.href } : {};
      return [200, { data: metaTemplates.slice(start, start + 9), paging }];
    }
    if (route === "POST /v23.0/100/messages") return metaSend(await request.json());
    if (route !== "POST /v23.0/100/media") return metaError(100, 404);
    const form = await request.formData();
    if (form.get("messaging_product") !== "whatsapp" || !form.get("file")?.size) return metaError(100);
    const id = randomUUID();
    mediaIds.add(id);
    return [200, { id }];
  }

  async function gateway(url: URL, request: Request) {
    const sent = request.method === "GET" ? Object.fromEntries(url.searchParams) : await request.json();
    if (sent.authkey !== keys.auth || sent.appkey !== keys.app || sent.device_id !== "7") {
      return [401, { status: false, message: `Invalid key ${sent.authkey}` }];
    }
    if (request.method === "GET") {
      const start = ((sent.page ?? 1) - 1) * sent.limit;
      return [200, { data: gatewayTemplates.slice(start, start + Number(sent.limit)) }];
    }
    const refuse = () => [200, { status: false, message: "Not sent" }];
    const known = gatewayTemplates.some(({ id }) => id === sent.template_id) && Array.isArray(sent.variables);
    if (!known || !/^91\d{10}$/.test(sent.destination_number)) return refuse();
    return accept(sent.destination_number.slice(2), sent, () => ({ status: true }), refuse);
  }

  const server = http.createServer(async (incoming, outgoing) => {
    const url = new URL(incoming.url, origin);
    const chunks = await incoming.toArray().catch(() => null);
    if (!chunks) return;
    const { method, headers } = incoming;
    const request = new Request(url, {
      method,
      headers,
      body: method === "GET" ? null : Buffer.concat(chunks),
    });
    const answer = await (url.pathname.startsWith("/gateway") ? gateway : meta)(url, request);
    if (answer === "drop") outgoing.destroy();
    else if (answer !== "hang") outgoing.writeHead(answer[0]).end(JSON.stringify(answer[1]));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    keys,
    received,
    replies,
    counts,
    settings: {
      META_API_URL: `${origin}/v23.0`,
      META_ACCESS_TOKEN: keys.token,
      META_PHONE_NUMBER_ID: "100",
      META_BUSINESS_ACCOUNT_ID: "200",
      META_APP_SECRET: keys.secret,
      META_VERIFY_TOKEN: keys.verify,
      GATEWAY_TEMPLATES_URL: `${origin}/gateway/templates`,
      GATEWAY_SEND_URL: `${origin}/gateway/createmessage`,
      GATEWAY_AUTH_KEY: keys.auth,
      GATEWAY_APP_KEY: keys.app,
      GATEWAY_DEVICE_ID: "7",
    },
    /** The event with which Meta would fail a message that it had accepted. */
    failure: (id: string, code: number) => ({
      statuses: [{ id, status: "failed", errors: [{ title: "Failed", ...errorOf(code) }] }],
    }),
    /** The request with which Meta would report `statuses`, `messages`, `errors` or `user_preferences`. */
    webhook(value: object, secret: string = keys.secret) {
      const change = {
        field: "user_preferences" in value ? "user_preferences" : "messages",
        value: { metadata: { phone_number_id: "100" }, ...value },
      };
      const text = JSON.stringify(
        { object: "whatsapp_business_account", entry: [{ changes: [change] }] },
        null,
        1,
      );
      const signature = `sha256=${createHmac("sha256", secret).update(text).digest("hex")}`;
      return { method: "POST", headers: { "x-hub-signature-256": signature }, body: text };
    },
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}
