import type { Page, Route } from "@playwright/test";
import { startWhatsAppService } from "@/lib/testing/whatsapp-service";
import { seed } from "./support/seed";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

let service: Awaited<ReturnType<typeof startWhatsAppService>>;
withServer(async () => {
  service = await startWhatsAppService();
  return service.settings;
});
test.afterAll(() => service.close());
test.beforeEach(async ({ page }) => {
  service.received.length = 0;
  await signIn(page);
});

const SCREEN = "/admin/wa-brodcast";
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const numbers = (page: Page) => page.getByLabel("Phone numbers");

async function choose(page: Page, label: string, option: string) {
  await page.getByRole("combobox", { name: label }).click();
  await page.getByRole("option", { name: option }).click();
}

async function fetchNumbers(page: Page, day: string) {
  await button(page, "Follow-up Date").click();
  await page.getByLabel("From", { exact: true }).fill(day);
  await page.getByLabel("To", { exact: true }).fill(day);
  await button(page, "Show").click();
  await button(page, "Fetch Numbers").click();
}

test("follow-ups get chat links without a provider, and a template through Meta", async ({
  page,
  server,
}) => {
  await seed(
    server,
    `insert into brands (id, name) values (90, 'Voltas');
    insert into products (id, name) values (90, 'Split AC');
    insert into calls (call_number, call_date, follow_up_date, customer_name, contact_number,
        brand_id, product_id, warranty_id, service_type_id, job_status_id, closed)
      select 'V-' || n, '2026-03-01', '2026-04-03', 'Asha ' || n, '912340000' || n, 90, 90, 1, 1, 1, false
      from generate_series(1, 3) n;
    update calls set whatsapp_number = '9123400013' where contact_number = '9123400003';
    update customers set created_at = '2026-03-09T19:00:00Z';
    insert into phone_consents (phone, state, source) values
      ('9123400001', 'agreed', 'staff'), ('9123400002', 'agreed', 'staff'), ('9123400003', 'optedOut', 'staff')`,
  );
  await page.goto(SCREEN);
  await expect(page.getByText("No WhatsApp provider is set up")).toBeVisible();
  await button(page, "Fetch Numbers").click();
  await expect(page.getByText("Please select a valid date range.")).toBeVisible();
  await numbers(page).fill("9123400009");
  await fetchNumbers(page, "2026-04-04");
  await expect(page.getByText("No mobile numbers found for the selected date range.")).toBeVisible();
  await expect(numbers(page)).toBeEmpty();
  await page.route("**/screen/followUpNumbers*", (route) => route.abort(), { times: 1 });
  await fetchNumbers(page, "2026-04-03");
  await expect(page.getByText("Error fetching mobile numbers.")).toBeVisible();
  await button(page, "Fetch Numbers").click();
  await expect(numbers(page)).toHaveValue("9123400001, 9123400002, 9123400013");
  await page.getByLabel("Message", { exact: true }).fill("Hi & bye");
  await button(page, "Show chat links").click();
  const links = page.getByRole("region", { name: "Chat links" }).getByRole("link");
  await expect(links).toHaveText(["9123400001", "9123400002"]);
  await expect(links.last()).toHaveAttribute("href", "https://wa.me/919123400002?text=Hi%20%26%20bye");
  await fetchNumbers(page, "2026-04-04");
  await expect(numbers(page)).toBeEmpty();
  await expect(links).toHaveCount(0);
  // A reply for a range that has since been cleared is dropped.
  let held: Route;
  await page.route(
    "**/screen/followUpNumbers*",
    (route) => {
      held = route;
    },
    { times: 1 },
  );
  await fetchNumbers(page, "2026-04-03");
  await button(page, "Clear").click();
  await held.continue();
  await expect(button(page, "Fetch Numbers")).toBeEnabled();
  await expect(numbers(page)).toBeEmpty();

  await server.restart({ env: { WHATSAPP_PROVIDER: "meta" } });
  await page.reload();
  await expect(page.getByRole("radio", { disabled: false })).toHaveCount(23);
  await button(page, "Submit").click();
  await expect(page.getByText("No template selected.")).toBeVisible();
  await fetchNumbers(page, "2026-04-03");
  await expect(numbers(page)).not.toBeEmpty();
  await page.getByRole("radio", { name: "summer_offer" }).check();
  await button(page, "Submit").click();
  await expect(page.getByText("Attach the header's image")).toBeVisible();
  await page.getByLabel("Header image").setInputFiles("docs/call-list.png");
  await expect(page.getByRole("img", { name: "Header" })).toBeVisible();
  await choose(page, "Source of Body {{name}}", "Customer Name");
  await page.getByLabel("Body {{discount}}", { exact: true }).fill("10%");
  service.replies.set("9123400001", [131026]);
  await button(page, "Submit").click();
  const confirm = page.getByRole("alertdialog", { name: "Send to 2 numbers?" });
  await expect(confirm).toContainText("Hello Asha 1, get 10% off");
  await expect(confirm).toContainText("1 skipped: Opted out");
  await button(page, "Send").dblclick();
  await expect(page.getByText("1 accepted, 1 failed, 1 skipped").first()).toBeVisible();
  await expect(page.getByText("Sent to only some of the numbers.")).toBeVisible();
  await button(page, "Retry 1 failed").click();
  await expect(page.getByText("Message sent successfully!")).toBeVisible();
  expect(service.received.map(({ to }) => to)).toEqual(["+919123400002", "+919123400001"]);

  const webhook = `${server.url}/api/whatsapp/webhook`;
  const handshake = `${webhook}?hub.mode=subscribe&hub.challenge=42&hub.verify_token=`;
  expect(await (await fetch(handshake + service.keys.verify)).text()).toBe("42");
  expect((await fetch(`${handshake}wrong`)).status).toBe(403);
  const read = { statuses: [{ id: service.received[0].id, status: "read" }] };
  expect((await fetch(webhook, service.webhook(read, "wrong"))).status).toBe(401);
  expect((await fetch(webhook, service.webhook(read))).status).toBe(200);
  await expect(button(page, "Read 1")).toBeVisible();
  await page.reload();
  await expect(button(page, "Read 1")).toBeVisible();
  await expectAccessible(page);
  await expect(page.getByRole("region", { name: "Message" })).toContainText(
    /Hello Asha 1.*call-list.png.*Follow-ups of 03\/04\/2026/,
  );
  await page.keyboard.press("Escape");
  await expect(page.getByRole("row", { name: "summer_offer" })).toContainText(
    /Hello Asha 1, get 10% off.*03\/04\/2026/,
  );
  await expectAccessible(page);
  expect((await page.content()) + server.output()).not.toContain(service.keys.token);

  // The number that was skipped is explained on its customer's page.
  await page.goto("/admin/customer-management?search=9123400003");
  await expect(page.getByRole("cell", { name: "10/03/2026", exact: true })).toBeVisible();
  await button(page, "View").click();
  await expect(page.getByRole("link", { name: "9123400013 Opted out" })).toBeVisible();
  await button(page, "Record no offers").click();
  await expect(page.getByRole("link", { name: "9123400013 No offers" })).toBeVisible();
  await page.getByRole("link", { name: "9123400013 No offers" }).click();
  await expect(page.getByRole("group", { name: "9123400013" })).toContainText("on 9123400003");
  await button(page, "Record consent").click();
  await expect(page.getByText("It stays No offers. Open 9123400003 to change that.")).toBeVisible();
  await expectAccessible(page);
});

test("a gateway template is asked its kind once, and is resumed, cancelled and finished with no repeat", async ({
  page,
  server,
}) => {
  await server.restart({ env: { WHATSAPP_PROVIDER: "gateway" } });
  const phones = Array.from({ length: 20 }, (_, n) => String(9_123_600_000 + n));
  const confirm = page.getByRole("alertdialog");
  async function submit(list: string[]) {
    await page.goto(SCREEN);
    await page.getByRole("radio", { name: "rate_us How did we do? Good Poor" }).check();
    await numbers(page).fill(list.join());
    await button(page, "Submit").click();
  }

  await submit(phones);
  await expect(confirm).toContainText("Which kind of message is this?");
  await expect(button(page, "Send")).toBeDisabled();
  await expect(page.getByText("Cannot be sent. Callbook cannot fill its location header.")).toBeVisible();
  await expectAccessible(page);
  await choose(page, "Kind of message", "Marketing");
  await expect(confirm).toContainText("20 skipped: Has not agreed to offers");
  await choose(page, "Kind of message", "Service message");
  await expect(confirm).toContainText("Send to 20 numbers?");
  await button(page, "Back").click();
  await button(page, "Submit").click();
  await expect(confirm.getByRole("combobox")).toHaveText("Marketing");
  await choose(page, "Kind of message", "Service message");
  await expect(confirm).toContainText("Send to 20 numbers?");
  service.replies.set(phones[0], [{ status: 401 }]).set(phones[12], [{ status: 403 }]);
  await button(page, "Send").click();

  const sheet = page.getByRole("dialog");
  await expect(sheet).toContainText("refused our keys (401)");
  await button(page, "Resume").click();
  await expect(sheet).toContainText("refused our keys (403)");
  await button(page, "Cancel the rest").click();
  await expect(sheet).toContainText("20 of 20 done");
  expect(service.received.length).toBeLessThan(20);
  await button(page, "Send the rest").click();
  await button(page, "Send").click();
  await expect(button(page, "Accepted 20")).toBeVisible();

  await submit([...phones, "9123600020"]);
  await expect(confirm).toContainText("20 skipped: Already has this message");
  await expect(confirm.getByRole("combobox")).toHaveText("Service message");
  await button(page, "Send the rest").click();
  await expect(button(page, "Accepted 1")).toBeVisible();
  expect(service.received.map(({ phone }) => phone).sort()).toEqual([...phones, "9123600020"]);
});

test("a server killed midway through 1,000 recipients resumes and messages no one twice", async ({
  page,
  server,
}) => {
  test.setTimeout(120_000);
  await server.restart({ env: { WHATSAPP_PROVIDER: "gateway" } });
  const phones = Array.from({ length: 1000 }, (_, n) => String(9_123_500_000 + n));
  service.replies.set("9123500400", ["hang"]);
  await page.setViewportSize(PHONE);
  await page.goto(SCREEN);
  await numbers(page).fill(phones.join());
  await page.getByRole("radio", { name: "service_due" }).check();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await button(page, "Submit").click();
  await choose(page, "Kind of message", "Service message");
  await button(page, "Send").click();

  await expect.poll(() => service.received.length, { timeout: 40_000, intervals: [50] }).toBeGreaterThan(420);
  await server.stop("SIGKILL");
  expect(service.received.length).toBeLessThan(1000);
  // Ends the dead server's leases, so that the test does not wait a minute for them.
  await seed(server, "update outbox set due_at = now() where state = 'sending'");
  await expect(page.getByText("1,000 of 1,000 done")).toBeVisible({ timeout: 60_000 });

  await page.getByRole("button", { name: /^Unknown \d$/ }).click();
  const recipients = page.getByRole("list", { name: "Recipients" });
  await expect(recipients).toContainText("9123500400");
  const unknown = await recipients.getByRole("link").allTextContents();
  const reached = service.received.map(({ phone }) => phone);
  expect(new Set(reached).size).toBe(reached.length);
  expect([...new Set([...reached, ...unknown])].sort()).toEqual(phones);
  await expect(page.getByRole("button", { name: /^Retry/ })).toHaveCount(0);
});

test("a link opens with the contracts that are ending, and each message is worded from its contract", async ({
  page,
  server,
}) => {
  await seed(
    server,
    `insert into brands (id, name) values (91, 'Daikin');
    insert into products (id, name) values (91, 'Cassette AC');
    insert into contracts (mobile, name, brand_id, product_id, starts_on, ends_on, price, parts_covered, sold_on, sold_by_name)
      values ('9123400021', 'Mita Roy', 91, 91, '2025-04-21', '2026-04-20', 2400, false, '2025-04-21', 'Owner');
    insert into phone_consents (phone, state, source) values ('9123400021', 'agreed', 'staff')`,
  );
  await server.restart({ env: { WHATSAPP_PROVIDER: "meta" } });
  await page.goto(`${SCREEN}?audience=contracts&from=2026-04-01&to=2026-04-30`);
  await expect(numbers(page)).toHaveValue("9123400021");
  await choose(page, "Audience", "Follow-ups");
  await expect(numbers(page)).toBeEmpty();
  await choose(page, "Audience", "Contracts ending");
  await button(page, "Fetch Numbers").click();
  await expect(numbers(page)).toHaveValue("9123400021");
  await page.getByRole("radio", { name: "summer_offer" }).check();
  await page.getByLabel("Header image").setInputFiles("docs/call-list.png");
  await expect(page.getByRole("img", { name: "Header" })).toBeVisible();
  await choose(page, "Source of Body {{name}}", "Customer Name");
  await choose(page, "Source of Body {{discount}}", "End Date");
  await button(page, "Submit").click();
  await expect(page.getByRole("alertdialog")).toContainText("Hello Mita Roy, get 20/04/2026 off");
  await button(page, "Send").click();
  await expect(page.getByRole("region", { name: "Message" })).toContainText(
    "Contracts ending 01/04/2026 to 30/04/2026",
  );
});
