import { pathToFileURL } from "node:url";
import { button, choose, field } from "./support/call-form";
import { saveAndLoseReply } from "./support/lost-reply";
import { addCall, addMasters, callCount } from "./support/records";
import { setUpBilling } from "./support/set-up-billing";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

const noonOf = (day: string) => ({ CLOCK_STARTS_AT: String(Date.parse(`${day}T06:30:00Z`)) });

withServer({
  NODE_OPTIONS: `--import=${pathToFileURL("e2e/support/shifted-clock.mjs")}`,
  ...noonOf("2026-01-31"),
});

test("a contract is sold, billed and paid, its service is raised and finished, and it is renewed", async ({
  page,
  server,
}) => {
  await addMasters(server);
  await setUpBilling(server, {});
  await addCall(server, 1, {
    warrantyTerms: "Out of Warranty",
    jobStatus: "Closed",
    iduser: "IDU-4471",
    address: "12 Lake Road",
  });
  await signIn(page);
  await page.goto("/admin/contracts");
  await expect(page.getByText("No contracts yet")).toBeVisible();

  await button(page, "See the plans").click();
  await button(page, "Add plan").click();
  for (const [label, text] of Object.entries({ Name: "AC care", Price: "2360", Services: "2" }))
    await field(page, label).fill(text);
  await button(page, "Save plan").click();
  await expect(page.getByRole("list", { name: "Plans" })).toContainText(
    "12 months, 2 services, parts not covered",
  );

  await button(page, "Sell a contract").click();
  await field(page, "Mobile Number").fill("9000000001");
  await page.getByRole("button", { name: /Voltas Split AC/ }).click();
  await expect(field(page, "Serial")).toHaveValue("IDU-4471");
  await expect(field(page, "Last day")).toHaveValue("2027-01-30");
  await expect(page.getByText("Due on 02/05/2026, 31/10/2026.")).toBeVisible();
  await expectAccessible(page);
  await saveAndLoseReply(page, "Sell contract");
  await button(page, "Sell contract").click();
  const sheet = page.getByRole("dialog", { name: "Contract AMC-00001" });
  const services = sheet.getByRole("region", { name: "Services" }).getByRole("listitem");
  await expect(services).toHaveText([/02\/05\/2026Planned/, /31\/10\/2026Planned/]);

  await button(page, "Add payment").click();
  await expect(field(page, "Amount")).toHaveValue("2360.00");
  await button(page, "Save").click();
  await expect(sheet.getByRole("region", { name: "Payments" })).toContainText("Due₹0.00");
  await button(page, "Issue invoice").click();
  await expect(sheet.getByRole("region", { name: "Bills" })).toContainText(/Paid.*₹2,360.00/);

  await button(page, "Move the service of 02/05/2026").click();
  await field(page, "Due on").fill("2026-04-20");
  await button(page, "Move service").click();
  await expect(services.first()).toContainText("20/04/2026Planned");
  await expectAccessible(page);
  expect(await callCount(server)).toBe(1);

  // The server was off for the week in which the service fell due.
  await server.restart({ env: noonOf("2026-04-22") });
  await expect.poll(() => callCount(server)).toBe(2);
  await signIn(page);
  await page.goto("/admin/contracts");
  await button(page, "Overdue (1)").click();
  await page.getByRole("link", { name: "CB-00001" }).click();
  await expect(page.getByRole("dialog")).toContainText("Service 1 of 2 under contract AMC-00001");
  await page.getByRole("dialog").getByRole("link", { name: "Edit", exact: true }).click();
  await expect(field(page, "Warranty Terms")).toHaveText("AMC");
  await choose(page, "Job Status", "Closed");
  await page.keyboard.press("Control+s");
  await page.waitForURL(/manage-calldetails/);
  await page.goto("/admin/contracts?contract=1");
  await expect(services).toHaveText([/20\/04\/2026DoneCB-00001/, /Planned/]);

  await server.restart({ env: noonOf("2027-01-10") });
  await signIn(page);
  await page.setViewportSize(PHONE);
  await page.goto("/admin/contracts?view=ending");
  await button(page, "Renew AMC-00001").click();
  await expect(page.getByRole("dialog")).toContainText("from 31/01/2027 to 30/01/2028");
  await button(page, "Renew contract").click();
  await expect(page.getByRole("dialog", { name: /^Contract AMC-/ })).toContainText(
    /Not started.*RenewsAMC-00001/,
  );
  await page.keyboard.press("Escape");
  await expect(page.getByText("No contract ends in these days")).toBeVisible();
  expect(await callCount(server)).toBe(3);
});
