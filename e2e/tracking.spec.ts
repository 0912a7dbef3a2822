import fs from "node:fs";
import type { Page } from "@playwright/test";
import { button, field, fillCall, submitCall } from "./support/call-form";
import { seed } from "./support/seed";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";
import { scriptWeight } from "./support/weight";

withServer();
test.describe.configure({ mode: "serial" });

const heading = (page: Page) => page.getByRole("heading", { level: 1 });
const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

test("a booking is moved past the engineer's leave, rated poorly and called back", async ({
  page,
  browser,
  server,
}) => {
  const post = async (route, body) => (await server.api("POST", route, { body })).body;
  await post("brandsadd/create", { brandname: "Voltas" });
  await post("productsadd/create", { productname: "Split AC" });
  const raju = { engineername: "Raju Mahato", engineerMobilenumber: "9100000201", password: "a long phrase" };
  const { engineerId } = (await post("enginnerdetails/create", raju)).newEngineer;
  await post(`v1/engineers/${engineerId}/leave`, { from: inDays(5), to: inDays(5) });

  const phone = await browser.newPage({ viewport: PHONE, baseURL: server.url });
  await phone.goto("/book");
  const typed = {
    Name: "Asha Banerjee",
    "Mobile Number": "9000000001",
    Address: "4 Lake Road",
    Pincode: "700034",
  };
  for (const [label, text] of Object.entries({ ...typed, "Preferred Date": inDays(2) }))
    await field(phone, label).fill(text);
  const chosen = {
    Service: "Breakdown",
    Brand: "Voltas",
    Appliance: "Split AC",
    "Preferred Time": "09:00-11:00",
  };
  for (const [label, option] of Object.entries(chosen)) await field(phone, label).selectOption(option);
  await button(phone, "Book service").click();
  await expect(heading(phone)).toHaveText("Request received");
  await button(phone, "Ask to cancel").click();
  await button(phone, "Send request").click();
  await button(phone, "Withdraw my request").click();
  await expect(phone.getByText("You withdrew your request")).toBeVisible();
  expect(await scriptWeight(phone)).toBeLessThan(180_000);

  await signIn(page);
  await page.goto("/admin/call-requests");
  await expect(page.locator("tbody tr")).toContainText(/700034.*Voltas Split AC.*09:00–11:00/);
  await page.getByRole("link", { name: "Add to Call" }).click();
  await fillCall(page, { "Warranty Terms": "AMC" });
  await submitCall(page);
  const [{ calldetailsId }] = (await server.api("GET", "calldetails/get")).body.data;
  const update = (body) => server.api("PUT", `calldetails/update/${calldetailsId}`, { body });
  await update({ engineer: engineerId });

  await phone.reload();
  await expect(phone.getByRole("main")).toContainText(/Engineer assigned.*09:00–11:00/);
  await button(phone, "Ask for another day").click();
  await field(phone, "Day").fill(inDays(5));
  await field(phone, "Time").selectOption("15:00-17:00");
  await expectAccessible(phone);
  await button(phone, "Send request").click();
  await expect(phone.getByText("Nothing changes until we confirm it")).toBeVisible();

  await page.goto("/admin/dashboard");
  await page.getByRole("link", { name: "Changes 1" }).click();
  await button(page, "Accept").click();
  await expect(page.getByRole("alertdialog")).toContainText("Raju Mahato is on leave");
  await button(page, "Accept anyway").click();
  await expect(page.getByRole("region", { name: "Changes asked for" })).toHaveCount(0);
  await phone.reload();
  await expect(phone.getByRole("main")).toContainText(/We have accepted your request.*15:00–17:00/);

  await update({ jobStatus: "Closed" });
  await phone.reload();
  await button(phone, "Send rating").click();
  await expect(phone.getByText("Choose 1 to 5 stars")).toBeVisible();
  await field(phone, "2 stars").check();
  await field(phone, "Comment (optional)").fill("Came late");
  await expectAccessible(phone);
  await button(phone, "Send rating").click();
  await expect(phone.getByText("You rated this service 2 out of 5")).toBeVisible();
  await phone.close();

  await page.reload();
  await expectAccessible(page);
  await page
    .getByRole("region", { name: "Poor ratings to call back" })
    .getByRole("link", { name: /^CB-/ })
    .click();
  await page
    .getByRole("region", { name: "Rating", exact: true })
    .getByRole("button", { name: "Mark called back" })
    .click();
  await field(page, "What came of the call?").fill("Said sorry");
  await button(page, "Save").click();
  await expect(page.getByRole("region", { name: "Rating" })).toContainText(
    /2 out of 5.*Came late.*Said sorry/,
  );
  await expect(page.getByRole("region", { name: "History" })).toContainText(
    /rated the job 2.*accepted the request for a visit/,
  );
});

test("every public page has the limit", async ({ page, request, server }) => {
  const forStaff = /^(admin|teamleader|engineer|password|setup|page\.tsx)/;
  const pages = fs
    .readdirSync("app", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith("page.tsx") && !forStaff.test(file))
    .map((file) => `/${file.replace("/page.tsx", "").replace("[token]", "any")}`);
  expect(pages).toHaveLength(5);
  await seed(
    server,
    "update throttles set attempts = 600, resets_at = now() + interval '1 minute' where key like 'visitor-read:%'",
  );
  for (const path of pages)
    expect(await (await request.get(path)).text(), path).toContain("Please wait a moment");
  expect((await request.get("/banners/any")).status()).toBe(429);
  await page.goto("/book");
  await expect(page.locator("meta[name=robots]")).toHaveAttribute("content", "noindex");
  await expectAccessible(page);
});
