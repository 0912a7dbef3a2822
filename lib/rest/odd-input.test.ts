import { expect, test, vi } from "vitest";
import { throttles } from "@/db/schema/accounts";
import { today } from "@/lib/platform/settings/today";
import { requestApi } from "@/lib/testing/api";
import { aLine } from "@/lib/testing/billing";
import { testDb, withDatabase } from "@/lib/testing/database";
import { ODD_TEXTS, ODD_VALUES, percentEncoded } from "@/lib/testing/odd-values";
import { oneOfEverything, PICTURE } from "@/lib/testing/one-of-everything";
import { anActor, newPhone } from "@/lib/testing/records";
import { scratchFolder } from "@/lib/testing/scratch-folder";
import { addDays } from "@/lib/values/day";
import { ENDPOINTS } from "./endpoints";

vi.mock("node:crypto", async (original) =>
  (await import("@/lib/testing/quick-passwords")).withQuickScrypt(await original()),
);

withDatabase();

/** Values for required fields that would not take a plain run of ten digits. */
const PLAIN = {
  callDate: "2026-03-01",
  brandName: "Voltas",
  productsName: "Split AC",
  warrantyTerms: "Out of Warranty",
  serviceType: "Breakdown",
  jobStatus: "Open",
  banner_img: PICTURE,
  file: new File(
    [
      "Call Number,Customer Name,Mobile,Call Date,Brand,Product,Warranty,Service Type,Status\nA1,Asha,9000000001,2026-03-01,LG,TV,IW,Repair,Open",
    ],
    "calls.csv",
  ),
  status: true,
  activeState: true,
  call_status: "Rejected",
  targetUserId: 1,
  brand: "Voltas",
  callIds: [1],
  day: "2026-03-01",
  from: "2026-03-01",
  to: "2026-03-31",
  dailyCapacity: 8,
  amount: 100,
  method: "cash",
  verdict: "confirmed",
  kind: "receive",
  partId: 1,
  quantity: 1,
  counted: 1,
  ids: [1],
  outcome: "debited",
  month: "2026-03",
  callId: 1,
  price: 100,
  state: "approved",
  lines: [aLine(100)],
};

/** What a route needs that its neighbours' plain values do not give. */
const PARTICULAR = {
  "POST v1/asks/{id}/decision": { state: "declined" },
  "POST v1/dispatches": { visits: [{ callId: 1, engineerId: 1, day: "2026-03-01", anyway: true }] },
  "POST v1/visits/{id}/steps": { step: "notHome" },
  "POST v1/late-work/{id}/decision": { decision: "leave" },
  "POST v1/calls/{id}/parts": { partId: 1 },
  "POST v1/finishing-rules": { serial: true },
  "POST v1/contract-plans": { months: 12, visits: 2, partsCovered: true },
  "POST v1/contracts": { product: "Split AC", visits: 1 },
  "POST v1/contract-services/{id}/move": { dueOn: addDays(today(), 30) },
  "PUT v1/customer-updates": { kind: "visit" },
  "POST v1/customer-updates/turn-off": { kind: "visit" },
  "POST v1/brand-payouts": { lines: [{ callNumber: "A1", amount: 350 }] },
  "POST v1/calls/{id}/payments": { method: "upi", engineerId: 1 },
  "POST v1/cash/hand-ins": { engineerId: 1, lines: [{ callId: 1, amount: 100, method: "cash" }] },
  "POST v1/commissions/payouts": { engineers: [{ engineerId: 1, amount: 100 }] },
};

/** Required fields that a route's schema leaves to its operation. */
const ALSO_REQUIRED = {
  "POST calldetails/create": [
    "callNumber",
    "customerName",
    "contactNumber",
    ...Object.keys(PLAIN).slice(0, 6),
  ],
  "POST users": ["phone"],
  "POST v1/rates": ["serviceCharge"],
};

const nameOf = ({ method, path }) => `${method} ${path}`;
const fieldsOf = (schema) => Object.entries(schema?.shape ?? {});

const requiredIn = (schema) =>
  fieldsOf(schema).flatMap(([key, field]) => (field.safeParse(undefined).success ? [] : key));

function plainQuery(row, given) {
  const missing = requiredIn(row.query).filter((key) => !new URLSearchParams(given).has(key));
  return [given, ...missing.map((key) => `${key}=${key === "file" ? "return" : PLAIN[key]}`)].join("&");
}

function plainBody(row) {
  const keys = [...requiredIn(row.body), ...(ALSO_REQUIRED[nameOf(row)] ?? [])];
  const plain = Object.fromEntries(keys.map((key) => [key, PLAIN[key] ?? newPhone()]));
  return { ...plain, ...PARTICULAR[nameOf(row)] };
}

function asForm(body) {
  const form = new FormData();
  for (const [key, value] of Object.entries(body))
    form.set(key, value instanceof File || typeof value === "string" ? value : JSON.stringify(value));
  return form;
}

/** A plain request to the route, but for the parts that are given. */
function send(
  actor,
  row,
  { id = "1", query = "", fields = {}, multipart = row.accepts && !row.accepts.json },
) {
  const body = row.body && { ...plainBody(row), ...fields };
  const line = `${nameOf(row).replaceAll(/\{\w+\}/g, id)}?${plainQuery(row, query)}`;
  return requestApi(actor, line, body && multipart ? asForm(body) : body);
}

/**
 * Puts one value in all of `keys` at once, which saves thousands of requests. A refusal can hide the fields
 * that it does not name, so those go again: together, or one by one if it named none.
 */
async function tryInEach(keys, attempt) {
  if (keys.length === 0) return;
  const { ok, error } = await attempt(keys);
  if (ok || keys.length === 1) return;
  const rest = keys.filter((key) => !Object.hasOwn(error ?? {}, key));
  if (rest.length < keys.length) await tryInEach(rest, attempt);
  else for (const key of keys) await attempt([key]);
}

const each = (keys, value) => Object.fromEntries(keys.map((key) => [key, value]));
const queryOf = (keys, text) => keys.map((key) => `${key}=${text}`).join("&");

async function tryEverything(row, attempt) {
  const [parameters, fields] = [row.query, row.body].map((schema) => Object.keys(schema?.shape ?? {}));
  const files = fields.filter((key) => PLAIN[key] instanceof File || key === "service_images");
  for (const odd of ODD_TEXTS) {
    const text = percentEncoded(odd);
    if (row.path.includes("{")) await attempt({ id: text });
    await tryInEach(parameters, (keys) => attempt({ query: queryOf(keys, text) }));
    for (const key of files) {
      const named = new File([PLAIN[key] ?? PICTURE], `${odd}.csv`);
      await attempt({ fields: { [key]: named }, multipart: true });
    }
  }
  await tryInEach(parameters, (keys) => attempt({ query: queryOf([...keys, ...keys], "1") }));
  for (const odd of ODD_VALUES) await tryInEach(fields, (keys) => attempt({ fields: each(keys, odd) }));
  if (row.accepts?.multipart)
    await tryInEach(fields, (keys) => attempt({ fields: each(keys, PICTURE), multipart: true }));
}

test("no value in any field, parameter or id of any route gives a 500", async () => {
  vi.stubEnv("DATA_DIR", scratchFolder());
  await oneOfEverything();
  // Not the admin with the id 1, whose password is about to change.
  const admin = await anActor("admin");
  const db = await testDb();
  const faults = [];
  const plainRefusals = {};

  for (const row of ENDPOINTS) {
    expect(
      [row.query, row.body].every((schema) => !schema || schema.shape),
      nameOf(row),
    ).toBe(true);
    // Otherwise one wrong plain value would hide every odd one behind its 400.
    const plain = row.method === "DELETE" ? null : await send(admin, row, {});
    if (plain && !plain.ok) plainRefusals[nameOf(row)] = plain.status;

    await tryEverything(row, async (parts) => {
      const reply = await send(admin, row, parts);
      const text = await reply.text();
      if (reply.status >= 500) faults.push(`${nameOf(row)} with ${JSON.stringify(parts).slice(0, 200)}`);
      if (reply.status === 429) await db.delete(throttles);
      return reply.ok ? { ok: true } : JSON.parse(text);
    });
  }

  expect(faults).toEqual([]);
  expect(plainRefusals).toEqual({
    "POST admin/login": 401,
    "POST teamleader/login": 401,
    "PUT password": 400,
    // No customer has asked for a change or given a rating.
    "POST v1/asks/{id}/decision": 404,
    "POST v1/calls/{id}/call-back": 409,
    // No WhatsApp provider is set up.
    "PUT v1/customer-updates": 409,
    // Well-formed, and refused because the centre has no such money.
    "POST v1/payments/{id}/check": 409,
    "POST v1/payments/{id}/reverse": 409,
    "POST v1/commissions/payouts": 409,
    "POST v1/commissions/payouts/{id}/reversal": 404,
    "POST v1/claims/write-offs": 409,
    "POST v1/claims/write-offs/reversals": 409,
    // The defective has been debited, and the store counted down, by now.
    "POST v1/challans": 409,
    "GET v1/challans/{id}": 404,
    "POST v1/stock/movements/{id}/reverse": 409,
    // By now the first estimate is replaced, and the first invoice, a customer's, cancelled. No brand owes anything.
    "POST v1/estimates/{id}/decision": 409,
    "POST v1/invoices/{id}/credit-notes": 409,
    "POST v1/brand-invoices": 409,
    "POST v1/brand-invoices/{id}/receipts": 409,
    "POST v1/brand-receipts/{id}/reverse": 404,
    // The note is for someone else, and the first visit has been moved by now.
    "POST v1/notes/{id}/done": 403,
    "POST v1/visits/{id}/steps": 409,
    "POST v1/late-work/{id}/decision": 404,
    // The first contract is cancelled by now, and the number is not that customer's.
    "POST v1/contracts/{id}/invoice": 409,
    "POST v1/customers/{id}/main-number": 409,
    "GET cron": 401,
  });
}, 600_000);
