import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { startPushService } from "@/lib/testing/push-service";
import { addCall } from "./support/records";
import { seed } from "./support/seed";
import { book } from "./support/server-action";
import { ADMIN, expect, signIn, test, withServer } from "./support/test";
import { UploadThingStandIn } from "./support/uploadthing";

const SECRETS = { SESSION_SECRET: randomUUID(), CRON_SECRET: randomUUID(), META_VERIFY_TOKEN: randomUUID() };

const storage = new UploadThingStandIn();
let push: Awaited<ReturnType<typeof startPushService>>;
withServer(async () => {
  push = await startPushService();
  return { ...SECRETS, ...(await storage.start()).env, PUSH_HOSTS: push.host };
});
test.afterAll(() => {
  storage.stop();
  return push.close();
});
test.beforeEach(({ page }) => signIn(page));

test("the log is JSON that tells what happened, with no customer and no secret", async ({ page, server }) => {
  const customer = { customerName: "Zubeida Marked", contactNumber: "9123456780", address: "77 Marked Lane" };
  const device = push.newDevice();
  const { endpoint, keys } = device.subscription;
  device.replies.push({ status: 400 });
  const link = (
    await (await book(server, { name: customer.customerName, mobile: customer.contactNumber })).text()
  ).match(/\/track\/[\w-]+/)[0];
  const earlier = server.output();
  await seed(
    server,
    `insert into engineers (id, name, phone, password_hash) values (1, 'Ravi Das', '9830012345', 'none');
    insert into push_devices (engineer_id, credential_version, endpoint, p256dh, auth)
      values (1, 1, '${endpoint}', '${keys.p256dh}', '${keys.auth}');
    insert into brands (name) values ('Voltas');
    insert into products (name) values ('Split AC');
    alter table calls add check (call_number <> 'FAULT');
    alter table call_requests rename column remarks to lost`,
  );
  const create = (callNumber: string) => addCall(server, 1, { ...customer, callNumber, jobStatus: "Open" });

  expect((await create("FAULT")).status).toBe(500);
  expect((await create("V-1")).status).toBe(201);
  await server.api("POST", "admin/login", {
    body: { emailOrPhone: "marked@example.com", password: "marked guess" },
  });
  await server.api("GET", "cron", { token: SECRETS.CRON_SECRET });
  storage.down = true;
  for (const address of [
    link,
    `/admin/manage-calldetails?search=${customer.contactNumber}`,
    `/screen/findCustomer?input={"mobile":"${customer.contactNumber}"}`,
    `/api/customers/${customer.contactNumber}`,
    "/Marked",
    `/api/whatsapp/webhook?hub.mode=subscribe&hub.verify_token=${SECRETS.META_VERIFY_TOKEN}`,
    // Next prints this page's error by itself, and Drizzle's message quotes the id.
    "/admin/add-calldetails?request=987654321",
  ]) {
    await page.request.get(address);
  }
  const files = [{ name: "Marked.png", size: 10, type: "image/png" }];
  await page.request.post("/api/uploadthing?slug=media&actionType=upload", {
    data: { files, input: { purpose: "call" } },
  });
  await page.request.put("/media?purpose=call&name=Marked.png", {
    data: fs.readFileSync("public/icons/badge.png"),
  });
  // Next quotes both hosts when they differ.
  await book(server, {}, { origin: "https://marked.example.com", "sec-fetch-site": "same-origin" });

  const request = (facts: object) => ({ event: "request", durationMs: expect.any(Number), ...facts });
  const expected = [
    request({ method: "POST", route: "/api/calldetails/create", status: 201, role: "admin", actorId: 1 }),
    request({ route: "/admin/manage-calldetails", status: 200, role: "admin", actorId: 1 }),
    request({ route: "/track/[token]", status: 200 }),
    request({ route: "/screen/findCustomer" }),
    request({ method: "POST", route: "/book", role: "guest" }),
    { level: "error", event: "fault", code: "23514" },
    { level: "error", event: "library", code: "42703" },
    { level: "warn", event: "sign-in.failed", role: "admin", address: "127.0.0.1" },
    { level: "warn", event: "outbox.failed", channel: "push", state: "failed" },
    { level: "warn", event: "storage.failed", step: "write" },
  ];
  await expect
    .poll(() => server.logLines())
    .toEqual(expect.arrayContaining(expected.map((line) => expect.objectContaining(line))));
  const { requestId } = server.logLines().find(({ code }) => code === "23514");
  expect(server.logLines().findLast((line) => line.requestId === requestId)).toMatchObject({
    level: "error",
    status: 500,
  });

  const output = earlier + server.output();
  const [, served] = server.output().split(/Callbook is ready.*\n/);
  expect(served.split("\n").filter((line) => line && !line.startsWith('{"time":"'))).toEqual([]);
  const cookies = (await page.context().cookies()).map(({ value }) => value);
  const { apiKey } = JSON.parse(atob(storage.env.UPLOADTHING_TOKEN));
  const secrets = [
    ...Object.values(SECRETS),
    ...Object.values(ADMIN),
    ...cookies,
    await server.token(),
    apiKey,
    endpoint,
  ];
  for (const text of ["marked", customer.contactNumber, "987654321", link.slice(-32), ...secrets]) {
    expect(output.toLowerCase()).not.toContain(text.toLowerCase());
  }
});
