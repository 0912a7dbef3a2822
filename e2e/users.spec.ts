import type { Page } from "@playwright/test";
import { ADMIN, expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

withServer();

const USERS = "/admin/add-and-manage-user";
const row = (page: Page, name: string) => page.getByRole("row").filter({ hasText: name });
const button = (scope: Pick<Page, "getByRole">, name: string) =>
  scope.getByRole("button", { name, exact: true });
const field = (scope: Pick<Page, "getByLabel">, name: string) => scope.getByLabel(name, { exact: true });

async function changePassword(page: Page, current: string, next: string, repeated = next) {
  await field(page, "Current Password").fill(current);
  await field(page, "New Password").fill(next);
  await field(page, "Repeat New Password").fill(repeated);
  await button(page, "Change Password").click();
}

test("an admin adds and edits a team leader, who must replace the generated password", async ({
  page,
  browser,
  server,
}) => {
  await signIn(page);
  await page.goto("/admin/dashboard");
  await page.getByRole("link", { name: "Add & Manage User" }).click();
  const form = page.getByRole("form", { name: "Add a user" });
  await button(form, "Generate Password").click();
  await expect(form.getByRole("alert")).toHaveText("Invalid Data for Password Generation");
  await field(form, "Name").fill("mita Sen");
  await field(form, "Phone").pressSequentially("90x1234567899");
  await expect(field(form, "Phone")).toHaveValue("9012345678");
  await button(form, "Submit").click();
  await expect(form.getByRole("alert")).toHaveText("Please enter a password.");
  await expect(field(form, "Password")).toBeFocused();
  await button(form, "Generate Password").click();
  await expect(field(form, "Password")).toHaveValue("Mita@90#12");
  await page.context().setOffline(true);
  await button(form, "Submit").click();
  await expect(form.getByRole("alert")).toContainText("Failed to create user. Could not reach the server");
  await page.context().setOffline(false);
  await button(form, "Submit").click();
  await expect(page.getByText("User Created Successfully")).toBeVisible();
  await expect(row(page, "mita Sen")).toContainText("Generated password");
  await expect(field(form, "Name")).toHaveValue("");
  await expect(field(form, "Name")).toBeFocused();
  await expect(field(form, "Password")).toHaveAttribute("type", "password");
  await expectAccessible(page);

  await button(row(page, "mita Sen"), "Edit").click();
  const dialog = page.getByRole("dialog");
  await field(dialog, "Name").fill("Mita Sen");
  await field(dialog, "Designation").fill("North Desk");
  await expectAccessible(page);
  await button(dialog, "Save").click();
  await expect(row(page, "Mita Sen")).toContainText("North Desk");

  await button(row(page, ADMIN.email), "Delete").click();
  await button(page, "Yes").click();
  await expect(page.getByRole("alertdialog")).toContainText(
    "The last active admin cannot be disabled or deleted",
  );
  await expectAccessible(page);
  await button(page, "OK").click();

  await page.setViewportSize(PHONE);
  await field(form, "Admin").check();
  await expect(field(form, "Email")).toBeVisible();
  expect(await page.locator("main").evaluate((main) => main.scrollWidth)).toBeLessThanOrEqual(PHONE.width);

  const leader = await (await browser.newContext({ baseURL: server.url, viewport: PHONE })).newPage();
  await signIn(leader, { role: "teamLeader", login: "9012345678", password: "Mita@90#12" });
  await leader.goto("/");
  await expect(leader).toHaveURL("/password");
  await changePassword(leader, "Mita@90#12", "Mita@90#12");
  await expect(leader.getByText("This can be guessed from your name")).toBeVisible();
  await expectAccessible(leader);
  await changePassword(leader, "Mita@90#12", "monsoon ledger");
  await expect(leader).toHaveURL(/teamleader\/dashboard/);
  await expect(leader.getByRole("banner")).toContainText("Mita SenNorth Desk");
  await leader.context().close();
});

test("disabling, a new password and deleting each end a leader's session and token", async ({
  page,
  browser,
  server,
}) => {
  const [name, phone] = ["Tapan Roy", "9000000777"];
  await server.api("POST", "teamleader", {
    body: { teamleadername: name, phone, password: "first password" },
  });
  await signIn(page);
  await page.goto(USERS);
  const leader = await (await browser.newContext({ baseURL: server.url })).newPage();

  async function expectSignedOutBy(password: string, change: () => Promise<void>) {
    await signIn(leader, { role: "teamLeader", login: phone, password });
    const { token, teamleaderId } = (
      await server.api("POST", "teamleader/login", { body: { phone, password } })
    ).body;
    await leader.goto(`/teamleader/dashboard/${teamleaderId}`);
    await expect(leader.getByRole("banner")).toContainText(name);
    expect((await server.api("GET", "teamleader", { token })).status).toBe(200);
    await change();
    expect((await server.api("GET", "teamleader", { token })).status).toBe(401);
    await leader.reload();
    await expect(leader.getByText("You are not logged in")).toBeVisible();
  }

  await expectSignedOutBy("first password", async () => {
    await button(row(page, name), "Active").click();
    await expect(button(row(page, name), "Disable")).toBeEnabled();
  });
  await button(row(page, name), "Disable").click();
  await expect(button(row(page, name), "Active")).toBeVisible();

  await expectSignedOutBy("first password", async () => {
    await button(row(page, name), "Edit").click();
    await field(page.getByRole("dialog"), "Password").fill("second password");
    await button(page, "Save").click();
    await expect(page.getByText("User Updated Successfully")).toBeVisible();
  });

  await expectSignedOutBy("second password", async () => {
    await button(row(page, name), "Delete").click();
    await button(page, "Yes").click();
    await expect(page.getByRole("alertdialog")).toBeHidden();
    await expect(row(page, name)).toHaveCount(0);
  });
  await leader.context().close();
});

test("changing your own password keeps this session and ends the others", async ({
  page,
  browser,
  server,
}) => {
  const account = { role: "admin", login: "9000000888", password: "first password" };
  await server.api("POST", "users", {
    body: { name: "Second", phone: account.login, password: account.password },
  });
  const elsewhere = await (await browser.newContext({ baseURL: server.url })).newPage();
  await signIn(elsewhere, account);
  await signIn(page, account);
  await page.goto(USERS);
  await button(page, "Profile").click();
  await page.getByRole("menuitem", { name: "Change Password" }).click();

  await changePassword(page, account.password, "second password", "second pasword");
  await expect(page.getByText("The two new passwords differ.")).toBeVisible();
  await changePassword(page, "wrong", "second password");
  await expect(page.getByText("This is not your current password.")).toBeVisible();
  await changePassword(page, account.password, "second password");
  await expect(page.getByText("Password changed.")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Continue" }).click();
  await expect(page).toHaveURL("/admin/dashboard");

  await elsewhere.goto(USERS);
  await expect(elsewhere.getByText("You are not logged in")).toBeVisible();
  await elsewhere.context().close();
  expect((await server.api("GET", "openapi.json", { token: null })).body.paths).toHaveProperty("/password");
});
