import type { Locator, Page } from "@playwright/test";
import { button, expectSaved, field } from "./support/call-form";
import { seed } from "./support/seed";
import type { Server } from "./support/server";
import { expect, expectAccessible, signIn, test, withServer } from "./support/test";

withServer();

test.beforeAll(({ server }) =>
  seed(
    server,
    `insert into brands (name) values ('Voltas'), ('Blue Star'), ('Bluebird');
     insert into products (name) values ('Split AC');
     insert into engineers (name, phone, password_hash)
       values ('Ravi Das', '9111111111', 'none'), ('Tapan Roy', '9222222222', 'none');
     insert into calls (call_date, call_number, brand_id, customer_name, contact_number,
         product_id, warranty_id, service_type_id, job_status_id, closed)
       select date '2025-04-02' + n, 'OLD-' || n, 1, 'Asha Sen', '983001234' || n, 1, 1, 1, 1, false
       from generate_series(1, 6) n;`,
  ),
);
test.beforeEach(({ page }) => signIn(page));

const saved = async (server: Server, number: string) =>
  (await server.api("GET", `calldetails/get?number=${number}`)).body.data[0];

async function retype(box: Locator, keys: string) {
  await box.clear();
  await box.pressSequentially(keys);
}

async function editCall(page: Page, id: number) {
  await page.goto(`/admin/calldetails/edit-calldetails/${id}`);
  await expect(field(page, "Call Date")).toBeEnabled();
}

/** Types into a dropdown, and waits for its list to open. */
async function search(page: Page, label: string, text: string) {
  await field(page, label).pressSequentially(text);
  await expect(page.getByPlaceholder(/^Search( or add)?$/).and(page.locator(":focus"))).toHaveValue(text);
}

test("every phone box drops a code that is typed key by key", async ({ page }) => {
  for (const [path, label] of [
    ["/admin/add-calldetails", "Contact Number"],
    ["/admin/add-and-manage-engineer", "Engineer Mobile Number"],
    ["/admin/add-and-manage-user", "Phone"],
  ]) {
    await page.goto(path);
    const box = field(page, label);
    // Only a live form ignores a letter.
    await expect(async () => {
      await retype(box, "x");
      expect(await box.inputValue()).toBe("");
    }).toPass();
    for (const keys of ["919830012345", "+91 98300 12345", "0091 98300-12345", "09830012345"]) {
      await retype(box, keys);
      await expect(box, `${label}: ${keys}`).toHaveValue("9830012345");
    }
  }
});

test("a stray digit is ignored aloud, and a correction keeps its place", async ({ page, context }) => {
  await editCall(page, 1);
  const box = field(page, "Contact Number");
  const warning = page.getByText("Extra digits ignored");
  await retype(box, "91983001234");
  await page.keyboard.press("Tab");
  await expect(box).toHaveValue("9198300123");
  await expect(warning).toBeVisible();
  await expectAccessible(page);
  await box.press("End");
  await page.keyboard.type("5");
  await expect(box, "two slips at different times are not a country code").toHaveValue("9198300123");

  for (const key of ["Home", "ArrowRight", "ArrowRight", "7", "Backspace", "x", "6"])
    await page.keyboard.press(key);
  await expect(box).toHaveValue("9698300123");
  await expect(warning).toBeHidden();

  await context.grantPermissions(["clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("0091 90000 00009"));
  await page.keyboard.press("ControlOrMeta+v");
  await expect(box).toHaveValue("9000000009");
});

test("search and sign-in take a number with its code", async ({ page, server }) => {
  for (const text of ["919830012345", "0091 98300 12345"]) {
    await page.goto(`/admin/manage-calldetails?search=${text}`);
    await expect(page.getByRole("row", { name: /OLD-/ })).toHaveText([/OLD-5/]);
  }
  const password = "first password";
  await server.api("POST", "teamleader", {
    body: { teamleadername: "Mita Sen", phone: "9830054321", password },
  });
  await signIn(page, { role: "teamLeader", login: "0091 98300 54321", password });
});

test("Ctrl+S in an open dropdown saves the highlighted match", async ({ page, server }) => {
  await editCall(page, 2);
  await search(page, "Brand Name", "blue");
  await page.keyboard.press("ArrowDown");
  const highlighted = await page.getByRole("option", { selected: true }).innerText();
  await expect(page.getByRole("option").first()).not.toHaveText(highlighted);
  await page.keyboard.press("ControlOrMeta+s");
  await expectSaved(page);
  expect(await saved(server, "OLD-2")).toMatchObject({ brandName: highlighted });
});

test("text that matches nothing holds Tab and Ctrl+S, and adds no master", async ({ page, server }) => {
  await editCall(page, 3);
  await field(page, "Customer Name").fill("Asha Rao");
  for (const [label, advice] of [
    ["Brand Name", "Not in the list. Enter adds it, Esc cancels."],
    ["Engineer", "No match. Change the text, or press Esc."],
  ]) {
    for (const key of ["ControlOrMeta+s", "Tab"]) {
      await search(page, label, "Voltaz");
      await page.keyboard.press(key);
      await expect(page.getByText(advice)).toBeVisible();
      await expect(page.locator(":focus")).toHaveValue("Voltaz");
      await page.keyboard.press("Escape");
    }
  }
  await search(page, "Brand Name", "Volt");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Tab");
  await expect(page.getByText("Not in the list."), "Add is highlighted").toBeVisible();
  await expectAccessible(page);

  expect(await saved(server, "OLD-3")).toMatchObject({ customerName: "Asha Sen" });
  expect(JSON.stringify((await server.api("GET", "brandsadd/get")).body).match(/Volt\w*/g)).toEqual([
    "Voltas",
  ]);
});

test("Ctrl+S waits for a master that is still being added", async ({ page, server }) => {
  await editCall(page, 1);
  let release;
  const pressed = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/edit-calldetails/1", (route) => pressed.then(() => route.continue()));
  await search(page, "Product Name", "Geyser");
  await page.keyboard.press("Enter");
  await expect(field(page, "Product Name")).toHaveText("Adding Geyser...");
  await page.keyboard.press("ControlOrMeta+s");
  release();
  await expectSaved(page);
  expect(await saved(server, "OLD-1")).toMatchObject({ productsName: "Geyser" });
});

test("Tab takes a row reached by arrows, and a click on Submit takes the only match", async ({
  page,
  server,
}) => {
  await editCall(page, 4);
  const engineer = field(page, "Engineer");
  async function openAndPress(...keys: string[]) {
    await engineer.press("ArrowDown");
    await expect(page.getByRole("option", { selected: true })).toContainText("Ravi Das");
    for (const key of keys) await page.keyboard.press(key);
    await expect(field(page, "Product Name")).toBeFocused();
  }
  await openAndPress("Tab");
  await expect(engineer).toHaveText("Not assigned");
  await openAndPress("ArrowDown", "Tab");
  await expect(engineer).toHaveText("Tapan Roy");

  await search(page, "Engineer", "ravi");
  await button(page, "Submit").click();
  await expectSaved(page);
  expect(await saved(server, "OLD-4")).toMatchObject({ engineer: { engineername: "Ravi Das" } });
});

test("a dropdown keeps what is typed before its list has loaded", async ({ page, server }) => {
  await page.route("**/_next/static/**/*.js", async (route) => {
    const response = await route.fetch();
    if (!(await response.text()).includes("Search or add")) await route.fulfill({ response });
  });
  await page.goto("/admin/calldetails/edit-calldetails/6", { waitUntil: "commit" });
  await expect(field(page, "Brand Name")).toBeEnabled();
  await field(page, "Brand Name").pressSequentially("blue sx");
  await page.keyboard.press("Backspace");
  await expect(page.getByRole("listbox")).toBeHidden();
  await page.keyboard.press("Tab");
  await expect(field(page, "Brand Name")).toHaveText("Blue Star");
  await field(page, "Engineer").pressSequentially("tapan");
  await page.keyboard.press("ControlOrMeta+s");
  await expect
    .poll(() => saved(server, "OLD-6"))
    .toMatchObject({ brandName: "Blue Star", engineer: { engineername: "Tapan Roy" } });
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test("a date or a sum still being typed is saved by Ctrl+S and by Enter", async ({ page, server }) => {
  const cases = [
    ["ControlOrMeta+s", "Date of Purchase", "3/4/2024", { dateofPurchase: "2024-04-03T00:00:00.000Z" }],
    ["Enter", "Date of Purchase", "05042024", { dateofPurchase: "2024-04-05T00:00:00.000Z" }],
    ["ControlOrMeta+s", "Receive from Engineer", "200+50", { receivefromEngineer: "250.00" }],
    ["Enter", "Receive from Engineer", "200*2", { receivefromEngineer: "400.00" }],
  ] as const;
  for (const [key, label, keys, stored] of cases) {
    await editCall(page, 1);
    await retype(field(page, label), keys);
    await page.keyboard.press(key);
    if (keys === "200*2") {
      await page.getByRole("radio", { name: "A correction: the total is ₹400.00" }).check();
      await page.keyboard.press(key);
    }
    await expectSaved(page);
    expect(await saved(server, "OLD-1")).toMatchObject(stored);
  }
});

test("date filters take day-first dates", async ({ page }) => {
  await page.goto("/admin/manage-calldetails");
  await button(page, "Call Date").click();
  await retype(field(page, "From"), "4/13/2025");
  await expect(button(page, "Show")).toBeDisabled();
  await retype(field(page, "From"), "4/4/2025");
  await retype(field(page, "To"), "05042025");
  await expect(field(page, "From")).toHaveValue("2025-04-04");
  await expect(page.getByRole("grid", { name: "April 2025" })).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/callFrom=2025-04-04&callTo=2025-04-05/);
  await expect(page.getByRole("row", { name: /OLD-/ })).toHaveCount(2);

  await page.goto("/admin/brand-statement");
  await field(page, "Month").click();
  await page.keyboard.type("4/2025\n");
  await expect(field(page, "Month")).toHaveText("April 2025");
});
