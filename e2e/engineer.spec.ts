import { startPushService } from "@/lib/testing/push-service";
import { brokenWords } from "./support/broken-words";
import { button, choose, field } from "./support/call-form";
import { showBarcode } from "./support/camera";
import {
  expectAllSent,
  giveJob,
  hire,
  openJob,
  PASSWORD,
  sendingLine,
  signInOnPhone,
  subscribeAs,
  takePhoto,
} from "./support/engineer";
import { seed } from "./support/seed";
import type { Server } from "./support/server";
import { sign } from "./support/signature";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";
import { scriptWeight } from "./support/weight";

const RAVI = "9830000001";
const SUNIL = "9830000002";
const LEADER = { role: "teamLeader", login: "9830000003", password: PASSWORD };

let service: Awaited<ReturnType<typeof startPushService>>;
withServer(async () => {
  service = await startPushService();
  return { PUSH_HOSTS: service.host };
});
test.afterAll(() => service.close());
test.use({ viewport: PHONE, permissions: ["notifications"] });

let raviId: string;
let sunilId: string;

test.beforeAll(async ({ server }) => {
  raviId = await hire(server, "Ravi Das", RAVI);
  sunilId = await hire(server, "Sunil Roy", SUNIL);
  await seed(
    server,
    `
    insert into brands (name) values ('Voltas');
    insert into products (name) values ('Split AC');
    insert into team_leaders (name, phone, password_hash) select 'Mita Sen', '${LEADER.login}', password_hash from engineers limit 1;
    insert into calls (call_number, call_date, customer_name, contact_number, address, route, remarks, parts, engineer_id,
      job_status_id, closed, brand_id, product_id, warranty_id, service_type_id)
    values ('C-1', '2025-01-05', 'Asha Banerjee', '9000000001', null, null, 'Gas leak', 'Flare nut', null, 4, true, 1, 1, 2, 1),
      ('C-2', '2025-06-01', 'Asha Banerjee', '9000000001', '12 Lake Road', 'Ballygunge', 'Not cooling', null, null, 1, false, 1, 1, 2, 1),
      ('C-3', '2025-06-02', 'Imran Ali', '9000000002', '4 Canal Street', 'Salt Lake', 'Noisy fan', null, ${raviId}, 2, false, 1, 1, 1, 1),
      ('C-4', '2025-06-03', 'Kavya Reddy', '9000000004', null, null, 'No power', null, ${raviId}, 2, false, 1, 1, 2, 1)`,
  );
});

test("a job goes from the team leader to the engineer's phone and back to the admin", async ({
  page,
  context,
  browser,
  server,
}) => {
  const device = service.newDevice();
  await subscribeAs(context, device.subscription);
  const devtools = await context.newCDPSession(page);
  let registrationId = "";
  devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
    registrationId = registrations[0]?.registrationId ?? registrationId;
  });

  await page.goto("/");
  await page.getByRole("link", { name: "Engineer? Open your jobs" }).click();
  await signInOnPhone(page, RAVI);
  await button(page, "Turn on notifications").click();
  await expect(page.getByText("Notifications are on")).toBeVisible();
  await devtools.send("ServiceWorker.enable");

  const office = await browser.newPage({ baseURL: server.url, viewport: { width: 1440, height: 900 } });
  await signIn(office, LEADER);
  await office.goto("/teamleader/edit-calldetails/1/2");
  await choose(office, "Engineer", "Ravi Das");
  await office.keyboard.press("Control+s");
  await expect(office).toHaveURL(/dashboard/);

  await expect.poll(() => device.received).toHaveLength(1);
  const data = JSON.stringify(device.received[0]);
  await devtools.send("ServiceWorker.deliverPushMessage", { origin: server.url, registrationId, data });
  const shown = () =>
    page.evaluate(async () => {
      const notifications = await (await navigator.serviceWorker.ready).getNotifications();
      return notifications.map(({ title, body }) => `${title}: ${body}`).join();
    });
  // The worker tells the page to refresh once the notification is up.
  await expect(page.getByText("Asha Banerjee")).toBeVisible();
  await expect.poll(shown).toMatch(/^New Call has been Assigned: .*C-2/);
  await expect(page.getByRole("region", { name: "Overdue" })).toContainText(/12 Lake Road.*Out of Warranty/);
  await expectAccessible(page);

  await context.serviceWorkers()[0]?.evaluate(`registration.getNotifications().then(([notification]) => {
    const tap = new NotificationEvent("notificationclick", { notification });
    dispatchEvent(Object.assign(tap, { waitUntil() {} }));
  })`);
  await expect(page).toHaveURL("/engineer?job=2");
  await expect(page.getByText("Parts: Flare nut")).toBeVisible();
  await expect(page.getByRole("link", { name: "Map" })).toHaveAttribute("href", /12%20Lake%20Road/);
  expect(await scriptWeight(page)).toBeLessThan(180_000);

  await button(page, "Back to my jobs").click();
  await page.evaluate(() =>
    addEventListener(
      "click",
      () => Object.assign(window, { taps: (Reflect.get(window, "taps") ?? 0) + 1 }),
      true,
    ),
  );
  await openJob(page, "Asha Banerjee");
  await button(page, "On my way").click();
  await expect(page.getByRole("region", { name: "This visit" })).toContainText("On the way");
  await expectAccessible(page);
  await button(page, "Reached").click();
  await expect(page.getByRole("region", { name: "This visit" })).toContainText("Reached");
  await button(page, "Finished").click();
  await field(page, "Amount collected (₹)").click();
  await page.keyboard.type("1250");
  await button(page, "Finish job").click();
  await expect(page.getByRole("region", { name: "Done" })).toContainText("Asha Banerjee");
  expect(await page.evaluate("taps")).toBe(6);
  await expect(page.getByText("Collected today")).toContainText("₹1,250.00");
  await expectAllSent(page);

  await signIn(office);
  await office.goto("/admin/manage-calldetails?call=2");
  const sheet = office.getByRole("dialog");
  await expect(sheet).toContainText("₹1,250.00");
  await expect(sheet).toContainText(/Cash.*Ravi Das|Ravi Das.*Cash/);
  await expect(sheet).toContainText("Ravi Das marked his visit as Reached");
  await expect(sheet.getByRole("region", { name: "Notification", exact: true })).toContainText(
    /Ravi Das opened|Opened/,
  );
  await office.close();

  await button(page, "Sign out").click();
  await expect(page).toHaveURL(/sign-in/);
  await server.api("PUT", "calldetails/update/1", {
    body: { engineer: raviId, jobStatus: "Engineer Assigned" },
  });
  await signIn(page);
  await page.goto("/admin/manage-calldetails?call=1");
  await expect(page.getByRole("region", { name: "Notification", exact: true })).toContainText("No device");
  await server.api("PUT", "calldetails/update/1", { body: { jobStatus: "Closed" } });
});

const callOf = async (server: Server, id: number) =>
  (await server.api("GET", `calldetails/get/${id}`)).body.data;

test("finishing takes what the office requires, in large text too, and the signature prints", async ({
  page,
  server,
}) => {
  const amount = field(page, "Amount collected (₹)");
  await server.api("POST", "v1/calls/4/payments", {
    body: { key: "advance", amount: 500, method: "cash", engineerId: sunilId },
  });
  const rule = { key: "rule", brand: "Voltas", serial: true, photo: true, code: true, signature: true };
  await server.api("POST", "v1/finishing-rules", { body: rule });
  await page.goto("/engineer");
  await signInOnPhone(page, RAVI);
  await page.addStyleTag({ content: "html { font-size: 200% }" });
  await expect(page.getByText("Collected today")).toBeVisible();
  expect(await brokenWords(page)).toEqual([]);
  await openJob(page, "Kavya Reddy");
  await button(page, "On my way").dblclick();
  await expect(button(page, "Reached")).toBeEnabled();
  await expect(page.getByRole("region", { name: "This visit" })).toContainText("On the way");
  await expect(page.getByRole("region", { name: "Already paid" })).toHaveText("Already paid ₹500.00");
  expect(await brokenWords(page)).toEqual([]);

  await button(page, "Finished").click();
  await amount.fill("12x3");
  await button(page, "Finish job").click();
  await expect(amount).toBeFocused();
  await expect(page.getByText(/^This job needs/)).toHaveCount(4);
  await amount.fill("500/600");
  await expect(page.getByText("= ₹0.83")).toBeVisible();
  await field(page, "Closure code (needed to finish)").fill("4410");
  await takePhoto(page);
  await sign(page);
  await showBarcode(page, "4553210A21LD00917");
  await button(page, "Scan Indoor serial").click();
  await expect(field(page, "Indoor serial (needed to finish)")).toHaveValue("4553210A21LD00917");
  await button(page, "Finish job").click();
  await expect(page.getByText("500/600 works out to ₹0.83. Is this right?")).toBeVisible();
  await button(page, "Keep editing").click();
  await amount.fill("2000+900");
  await field(page, "UPI").check();
  await button(page, "Add another payment").click();
  await field(page, "Payment 2 (₹)").fill("500");
  expect(await brokenWords(page)).toEqual([]);
  await expectAccessible(page);
  await button(page, "Finish job").click();
  await expect(page.getByText("This job already has ₹500.00")).toBeVisible();
  await button(page, "Save anyway").click();
  await page.getByRole("link", { name: /My account/ }).click();
  await expect(page.getByText("UPI, card and bank to be confirmed")).toContainText("₹2,900.00");
  expect(await brokenWords(page)).toEqual([]);
  await expectAllSent(page);
  expect(await callOf(server, 4)).toMatchObject({
    receivefromEngineer: "3900.00",
    iduser: "4553210A21LD00917",
    jobStatus: "Closed",
  });

  await page.goto("/engineer?job=4");
  await expect(page.getByAltText("Photo 1")).toHaveJSProperty("naturalWidth", 240);
  await signIn(page);
  await page.goto("/admin/job-sheet/4");
  await expect(page.getByRole("img", { name: "Customer's signature" })).toBeVisible();
});

test("long overdue jobs come when he asks for them, or follows a link to one", async ({ page, server }) => {
  const id = await hire(server, "Tapan Pal", "9830000009");
  const jobs = [];
  for (let count = 1; count <= 22; count++) jobs.push(await giveJob(server, id, `Customer ${count}.`));
  const overdue = (count: number) => page.getByRole("heading", { name: `Overdue (${count})` });
  await page.goto("/engineer");
  await signInOnPhone(page, "9830000009");
  await expect(overdue(20)).toBeVisible();
  await page.goto(`/engineer?job=${jobs[0]}`);
  await expect(page.getByText("Customer 1.", { exact: true })).toBeVisible();
  await button(page, "Back to my jobs").click();
  await expect(overdue(21)).toBeVisible();

  // A list that leaves out the third job is on its way when he begins to type on it.
  await giveJob(server, id, "Customer 23.");
  let letThrough = () => {};
  const typed = new Promise<void>((resolve) => {
    letThrough = resolve;
  });
  await page.route("**/screen/myJobs?*", (route) => typed.then(() => route.continue()), { times: 1 });
  await Promise.all([page.waitForRequest("**/screen/myJobs?*"), button(page, "Refresh").click()]);
  await openJob(page, "Customer 3\\.");
  await page.getByText("Add payment").click();
  await field(page, "Amount collected (₹)").fill("555");
  await button(page, "Back to the job").click();
  await button(page, "Back to my jobs").click();
  await expect(page.getByText("Typed, not saved")).toBeVisible();
  letThrough();
  await expect(overdue(22)).toBeVisible();
  await expect(page.getByRole("region", { name: "Taken off your list" })).toBeHidden();

  await button(page, "Show 1 older open job").click();
  await expect(overdue(23)).toBeVisible();
  await Promise.all([page.waitForResponse("**/screen/myJobs?*"), page.reload()]);
  await expect(overdue(23)).toBeVisible();
});

test("unsent work outlives an ended session, for its own engineer only, and a refused file is named", async ({
  page,
  context,
  server,
}) => {
  await page.goto("/engineer?job=3");
  await signInOnPhone(page, RAVI);
  await button(page, "Cancel job").click();
  await button(page, "Cancel this job").click();
  await field(page, "Reason").fill("Bought a new one");
  await button(page, "Cancel this job").click();
  await expect(page.getByRole("region", { name: "Cancelled" })).toContainText("Imran Ali");
  await expectAllSent(page);
  await openJob(page, "Imran Ali");
  await button(page, "Take back").click();
  await button(page, "Open it again").click();
  await button(page, "Come again").click();
  await field(page, "11:00–13:00").check();
  await field(page, "Work done").fill("Fan checked");
  await field(page, "Gallery").setInputFiles({
    name: "bill.heic",
    mimeType: "image/heic",
    buffer: Buffer.from("no picture"),
  });
  await expect(button(page, "Remove photo 1")).toBeVisible();
  await Promise.all([page.waitForResponse("**/screen/myJobs?*"), page.reload()]);
  await expectAllSent(page);

  await context.clearCookies();
  await button(page, "Save").click();
  await expect(page.getByText("You are signed out, and unsent work is safe on this phone.")).toBeVisible();
  await signInOnPhone(page, SUNIL);
  await page.goto("/engineer");
  await expect(page.getByText("You have no open jobs.")).toBeVisible();
  await expectAllSent(page);
  await button(page, "Sign out").click();
  await signInOnPhone(page, RAVI);
  await expect(page.getByRole("region", { name: "Later" })).toContainText(/Imran Ali.*11:00–13:00/);
  await expect(sendingLine(page)).toHaveText("The office's server refused 1 photo.");
  await expect(page.getByText("Only photos and MP4 videos can be added")).toBeVisible();
  expect((await callOf(server, 3)).workDone).toBe("Fan checked");

  await button(page, "Sign out").click();
  await button(page, "Sign out anyway").click();
  await expect(page).toHaveURL(/sign-in/);
  await server.stop();
  await page.goto("/engineer");
  await expect(page.getByText("No jobs are kept on this phone.")).toBeVisible();
});
