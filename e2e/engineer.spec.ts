import { startPushService } from "@/lib/testing/push-service";
import { button, choose, field } from "./support/call-form";
import { PASSWORD, signInOnPhone, subscribeAs, takePhoto } from "./support/engineer";
import { saveAndLoseReply } from "./support/lost-reply";
import { seed } from "./support/seed";
import type { Server } from "./support/server";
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
  const post = async (route: string, body: object) => {
    const reply = await server.api("POST", route, { body });
    expect(reply.status, JSON.stringify(reply.body)).toBe(201);
    return reply.body;
  };
  const hire = (engineername: string, engineerMobilenumber: string) =>
    post("enginnerdetails/create", {
      engineername,
      engineerMobilenumber,
      engineerCity: "Kolkata",
      password: PASSWORD,
    });
  raviId = (await hire("Ravi Das", RAVI)).newEngineer.engineerId;
  sunilId = (await hire("Sunil Roy", SUNIL)).newEngineer.engineerId;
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
      ('C-4', '2025-06-03', 'Kavya Reddy', '9000000004', null, null, 'No power', null, ${raviId}, 2, false, 1, 1, 2, 1),
      ('C-5', '2025-06-04', 'Dev Shah', '9000000005', null, null, 'Leaking', null, ${raviId}, 2, false, 1, 1, 2, 1)`,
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
  await expect(page.getByRole("region", { name: "Overdue" })).toContainText("Ballygunge");
  await expectAccessible(page);

  await context.serviceWorkers()[0]?.evaluate(`registration.getNotifications().then(([notification]) => {
    const tap = new NotificationEvent("notificationclick", { notification });
    dispatchEvent(Object.assign(tap, { waitUntil() {} }));
  })`);
  await expect(page).toHaveURL("/engineer?job=2");
  await expect(page.getByText("Parts: Flare nut")).toBeVisible();
  await expect(page.getByRole("link", { name: "Map" })).toHaveAttribute("href", /12%20Lake%20Road/);
  expect(await scriptWeight(page)).toBeLessThan(180_000);

  await field(page, "Closed").check();
  await field(page, "Amount collected (₹)").fill("12x3");
  await button(page, "Close job").click();
  await expect(field(page, "Amount collected (₹)")).toBeFocused();
  await field(page, "Amount collected (₹)").fill("1250");
  await takePhoto(page);
  await expectAccessible(page);
  await button(page, "Close job").click();
  await expect(page.getByRole("region", { name: "Done" })).toContainText("Asha Banerjee");
  await expect(page.getByText("Collected today")).toContainText("₹1,250.00");

  await signIn(office);
  await office.goto("/admin/manage-calldetails?call=2");
  const sheet = office.getByRole("dialog");
  await expect(sheet).toContainText("₹1,250.00");
  await expect(sheet).toContainText(/Cash.*Ravi Das|Ravi Das.*Cash/);
  await expect(sheet.locator("img")).toHaveJSProperty("naturalWidth", 1600);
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

const paidOn = async (server: Server, id: number) =>
  (await server.api("GET", `calldetails/get/${id}`)).body.data.receivefromEngineer;

test("a second engineer adds to an advance, once, whatever becomes of the reply", async ({
  page,
  server,
}) => {
  const amount = field(page, "Amount collected (₹)");
  const paid = page.getByRole("region", { name: "Already paid" });
  const advance = { key: "advance", amount: 500, method: "cash", engineerId: sunilId };
  await server.api("POST", "v1/calls/4/payments", { body: advance });
  await page.goto("/engineer?job=4");
  await signInOnPhone(page, RAVI);
  await expect(paid).toContainText("₹500.00");
  await expect(paid).not.toContainText("Sunil");

  await amount.fill("500");
  await button(page, "Save").click();
  await expect(page.getByText("This job already has ₹500.00")).toBeVisible();
  await button(page, "Keep editing").click();
  await amount.fill("2000+900");
  await expect(page.getByText("= ₹2,900.00")).toBeVisible();
  await field(page, "UPI").check();
  await field(page, "Reference (optional)").fill("UTR 4410");
  await expectAccessible(page);
  await saveAndLoseReply(page, "Save", "**/engineer/save");
  expect(await paidOn(server, 4)).toBe("3400.00");

  await page.reload();
  await amount.fill("3000");
  await button(page, "Add another payment").click();
  await field(page, "Payment 2 (₹)").fill("500");
  await button(page, "Retry").click();
  await button(page, "Save anyway").click();
  await expect(page.getByText("Collected today")).toContainText("UPI, card and bank ₹3,000.00");
  expect(await paidOn(server, 4)).toBe("4000.00");

  await page.getByRole("link", { name: /^Kavya Reddy/ }).click();
  await expect(paid).toContainText("Waiting for the office to confirm it");
  await expect(paid).toContainText("Hand in ₹500.00");
  await expectAccessible(page);
  await button(page, "Take back ₹500.00").click();
  await button(page, "Yes, take it back").click();
  await expect(paid).toContainText("₹3,500.00");
});

test("the first release's kept list and unsent amount still open, and save once", async ({
  page,
  server,
}) => {
  await page.goto("/engineer");
  await signInOnPhone(page, RAVI);
  await expect(page.getByText("Collected today")).toBeVisible();
  await page.evaluate(async () => {
    const { byMethod: _, ...list } = JSON.parse(localStorage.getItem("callbook.jobs") ?? "");
    for (const job of list.jobs)
      Object.assign(job, { paid: undefined, payments: undefined, workDone: undefined });
    localStorage.setItem("callbook.jobs", JSON.stringify(list));
    const job = list.jobs.find(({ id }: { id: number }) => id === 5);
    const draft = {
      job,
      changes: { collected: "800", remarks: "Leak sealed" },
      loaded: { collected: "", remarks: "Leaking" },
      photos: [],
      failure: "No signal",
    };
    const opening = indexedDB.open("callbook-engineer");
    await new Promise((done) => opening.addEventListener("success", done));
    const writing = opening.result.transaction("drafts", "readwrite");
    writing.objectStore("drafts").put(draft, [list.engineer.id, 5]);
    await new Promise((done) => writing.addEventListener("complete", done));
  });
  // The first try had arrived.
  await page.request.put("/engineer/save", { data: { id: 5, changes: { collected: "800" } } });
  expect(await paidOn(server, 5)).toBe("800.00");
  await page.route("**/screen/myJobs*", (route) => route.abort());
  await page.goto("/engineer?job=5");
  await expect(page.getByText("Showing your jobs as of")).toBeVisible();
  await expect(field(page, "Amount collected (₹)")).toHaveValue("800");
  await expect(field(page, "Remarks")).toHaveValue("Leak sealed");
  await button(page, "Retry").click();
  await expect(page.getByText("Sent to the office")).toBeVisible();
  expect((await server.api("GET", "calldetails/get/5")).body.data.remarks).toBe("Leak sealed");
  expect(await paidOn(server, 5)).toBe("800.00");
});

test("with no signal jobs stay readable and an update waits, for its own engineer only", async ({
  page,
  context,
  server,
}) => {
  await page.goto("/engineer?job=3");
  await signInOnPhone(page, RAVI);
  await expect(page.getByRole("heading", { name: "Imran Ali" })).toBeVisible();

  await server.stop();
  await page.goto("/engineer");
  await expect(page.getByText("Showing your jobs as of")).toBeVisible();
  await page.getByRole("link", { name: /^Imran Ali/ }).click();
  await expect(page.getByText("Noisy fan")).toBeVisible();
  await expect(field(page, "Remarks")).toHaveCount(0);
  await field(page, "Work done").fill("Fan motor replaced");
  await takePhoto(page);
  await button(page, "Save").click();
  await expect(page.getByText("Unsent.")).toBeVisible();
  await page.reload();
  await expect(field(page, "Work done")).toHaveValue("Fan motor replaced");
  await expect(page.getByAltText("New photo 1")).toHaveJSProperty("naturalWidth", 1600);
  await button(page, "Back to my jobs").click();
  await button(page, "Sign out").click();
  await expect(page.getByRole("dialog")).toContainText("1 unsent update");
  await button(page, "Go back").click();

  await server.start();
  await context.clearCookies();
  await page.reload();
  await signInOnPhone(page, SUNIL);
  await expect(page.getByText("You have no open jobs.")).toBeVisible();
  await expect(page.getByText("Imran Ali")).toHaveCount(0);
  await button(page, "Sign out").click();
  await signInOnPhone(page, RAVI);

  await server.api("PUT", "calldetails/update/3", { body: { workDone: "Fan checked" } });
  await page.getByRole("region", { name: "Unsent updates" }).getByRole("link").first().click();
  await button(page, "Retry").click();
  await expect(page.getByText("The office changed Work done to: Fan checked")).toBeVisible();
  await button(page, "Keep mine").click();
  await button(page, "Save").click();
  await expect(page.getByText("Sent to the office")).toBeVisible();
  const { data } = (await server.api("GET", "calldetails/get/3")).body;
  expect([data.workDone, data.service_images.length]).toEqual(["Fan motor replaced", 1]);

  await button(page, "Sign out").click();
  await expect(page).toHaveURL(/sign-in/);
  await server.stop();
  await page.goto("/engineer");
  await expect(page.getByText("No jobs are kept on this phone.")).toBeVisible();
});
