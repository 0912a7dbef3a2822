import fs from "node:fs";
import { DUTIES } from "@/lib/platform/access/duties";
import { button, field } from "./support/call-form";
import { csv, pickFile } from "./support/files";
import { addCall, addMasters } from "./support/records";
import { expect, expectAccessible, signIn, test, withServer } from "./support/test";

withServer();

const LEADER = { role: "teamLeader", login: "9100000101", password: "a long phrase" };

/** The pages that each duty opens, with those beneath them. Every other page under /admin is an admin's alone. */
const OPENS = {
  imports: ["import-history", "import-sources"],
  cash: ["settlements", "day-book"],
  store: ["store", "parts", "defectives", "stock-reports"],
  accounts: ["call-details/part2", "bills", "commissions", "rates", "brand-statement", "brand-payouts"],
};

const PAGES = fs
  .readdirSync("app/admin", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith("page.tsx"))
  .map(
    (file) =>
      `/admin/${file
        .replaceAll("\\", "/")
        .replace("/page.tsx", "")
        .replace(/\[\w+\]/g, "1")}`,
  );

const giveDuties = (server, duties) => server.api("PUT", "teamleader/1", { body: { duties } });

async function isSentAway(page, address) {
  const reply = await page.request.get(address, { maxRedirects: 0 });
  expect(reply.status(), address).toBeLessThan(500);
  return reply.headers().location === "/";
}

test.describe.configure({ mode: "serial" });

test("an admin gives a duty, the team leader imports without Part II, and then does the accounts", async ({
  page,
  browser,
  server,
}) => {
  await addMasters(server);
  const today = new Date(Date.now() + 5.5 * 3_600_000).toISOString().slice(0, 10);
  const finished = { jobStatus: "Closed", gddate: today, receivefromEngineer: 500 };
  await addCall(server, 1, { ...finished, serviceChange: 7391, commissioniw: 90 });
  await signIn(page);
  await page.goto("/admin/add-and-manage-user");
  const form = page.getByRole("form", { name: "Add a user" });
  await field(form, "Name").fill("Mita Sen");
  await field(form, "Phone").fill(LEADER.login);
  await field(form, "Password").fill(LEADER.password);
  await field(form, "Imports").check();
  await button(form, "Submit").click();
  const mita = page.getByRole("row").filter({ hasText: "Mita Sen" });
  await expect(mita).toContainText("Imports");

  const leader = await (await browser.newContext({ baseURL: server.url })).newPage();
  await signIn(leader, LEADER);
  await leader.goto("/");
  await expect(leader.getByRole("button", { name: /Export|Missmatched|Bin|Money/ })).toHaveCount(0);
  await pickFile(
    leader,
    csv("voltas.csv", [
      "Call No,Call Date,Brand,Customer,Mobile,Product,Warranty,Call Type,Status,Service Charge",
      "C-2,03/04/2025,Voltas,Imran Ali,9000000002,Split AC,AMC,Service,Open,8642",
    ]),
  );
  const preview = leader.getByRole("dialog", { name: "Import Preview" });
  await preview.getByRole("button", { name: /^Columns/ }).click();
  await expect(button(leader, "Import 1 call")).toBeEnabled();
  await expect(preview.getByText("Part II columns are left out: Service Charge.")).toHaveCount(1);
  await expect(preview).not.toContainText(/8,?642/);
  await expectAccessible(leader);
  await button(leader, "Import 1 call").click();
  await leader.getByRole("link", { name: "History and Undo" }).click();
  await expect(button(leader, "Undo")).toBeVisible();
  await expect(leader.getByRole("banner")).toContainText("Mita Sen");

  await button(mita, "Edit").click();
  const dialog = page.getByRole("dialog");
  await field(dialog, "Imports").uncheck();
  await field(dialog, "Accounts").check();
  await button(dialog, "Save").click();
  await expect(mita).toContainText("Accounts");

  await leader.reload();
  await expect(leader).toHaveURL("/teamleader/dashboard/1");
  await expect(button(leader, "Import Excel")).toHaveCount(0);
  await expect(button(leader, "Export to Excel")).toBeVisible();
  await leader.getByRole("row").filter({ hasText: "C-1" }).getByRole("link", { name: "Proceed" }).click();
  await expect(field(leader, "Service Charge")).toHaveValue(/7391/);
  await field(leader, "Incentive").fill("50");
  await button(leader, "Submit").click();
  await expect(leader).toHaveURL("/teamleader/dashboard/1");
  expect((await server.api("GET", "calldetails/get/1")).body.data.incentive).toBe("50.00");
});

test("each duty opens exactly its own pages under /admin, and their links lead where it may go", async ({
  page,
  server,
}) => {
  await signIn(page, LEADER);
  for (const duty of [undefined, ...DUTIES]) {
    await giveDuties(server, duty ? [duty] : []);
    const opened = [];
    for (const address of PAGES) if (!(await isSentAway(page, address))) opened.push(address);
    const own = (address) => OPENS[duty]?.some((name) => `${address}/`.startsWith(`/admin/${name}/`));
    expect(opened, duty).toEqual(PAGES.filter(own));

    const links = new Set<string>();
    for (const address of ["/", ...opened]) {
      await page.goto(address);
      for (const group of await page.getByRole("navigation", { name: "Main" }).getByRole("button").all()) {
        await group.click();
      }
      const found = await page.locator('a[href^="/admin"]').evaluateAll((all) => all.map((a) => a.pathname));
      for (const link of found) links.add(link);
    }
    for (const link of links) expect(await isSentAway(page, link), `${link} with ${duty}`).toBe(false);
  }
});

test("the admin's sidebar has at most ten entries", async ({ page }) => {
  await signIn(page);
  await page.goto("/admin/dashboard");
  const entries = page.getByRole("navigation", { name: "Main" }).getByRole("listitem");
  await expect(entries.first()).toHaveText("Dashboard");
  expect(await entries.count()).toBeLessThanOrEqual(10);
});
