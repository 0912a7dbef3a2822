import type { Page } from "@playwright/test";
import { field } from "./support/call-form";
import { submitLogin } from "./support/login";
import { Server } from "./support/server";
import { ADMIN, expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

const loginButton = (page: Page) => page.getByRole("button", { name: "Login" });
const fieldErrors = (page: Page) => page.locator("form").getByRole("alert");

test.describe("with an admin", () => {
  withServer();

  test("a visitor is sent to the login, signs in, and logs out", async ({ page }) => {
    await page.goto("/admin/dashboard");
    await expect(page.getByText("You are not logged in")).toBeVisible();
    await expect(page).toHaveURL("/");

    await submitLogin(page, ADMIN.email.toUpperCase(), ADMIN.password);
    await expect(page).toHaveURL("/admin/dashboard");
    expect(await page.evaluate(() => document.cookie)).toBe("");
    await page.goto("/");
    await expect(page).toHaveURL("/admin/dashboard");

    await page.getByRole("button", { name: /profile/i }).click();
    await page.getByText("Logout").click();
    await expect(loginButton(page)).toBeVisible();
    await page.goto("/admin/dashboard");
    await expect(page.getByText("You are not logged in")).toBeVisible();
  });

  for (const [tab, missing, invalid] of [
    ["Admin", "Email or phone is required.", "Invalid email or phone number."],
    ["Team Leader", "Mobile number is required.", "Invalid mobile number."],
  ]) {
    test(`the ${tab} tab names what is missing or wrong`, async ({ page }) => {
      await page.goto("/");
      await expect(loginButton(page)).toBeEnabled();
      await page.getByRole("tab", { name: tab }).click();
      await loginButton(page).click();
      await expect(fieldErrors(page)).toHaveText([
        missing,
        "Password is required.",
        "Captcha is incorrect. Please try again.",
      ]);
      await expect(page.getByLabel(/Email or Phone|Mobile Number/)).toBeFocused();

      await submitLogin(page, "9000000001", "not the password");
      await expect(fieldErrors(page)).toHaveText([invalid, "Invalid password."]);
      await expectAccessible(page);
    });
  }

  test("on a phone, a lost connection keeps what was typed", async ({ page, context }) => {
    await page.setViewportSize(PHONE);
    await page.goto("/");
    await expect(loginButton(page)).toBeEnabled();
    await context.setOffline(true);
    await submitLogin(page, ADMIN.email, ADMIN.password);
    await expect(fieldErrors(page).first()).toContainText("Could not reach the server");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    await context.setOffline(false);
    await loginButton(page).click();
    await expect(page).toHaveURL("/admin/dashboard");
  });

  test("guessing is throttled, whatever address the guesser claims", async ({ page, server }) => {
    const body = { emailOrPhone: "9000000002", password: "a guess" };
    const guess = (n: number) =>
      server.api("POST", "admin/login", {
        body,
        token: null,
        headers: { "x-forwarded-for": `192.0.2.${n}` },
      });
    await Promise.all(Array.from({ length: 10 }, (_, n) => guess(n)));
    await page.goto("/");
    await submitLogin(page, body.emailOrPhone, body.password);
    await expect(fieldErrors(page)).toHaveText([/^Too many attempts/, /^Too many attempts/]);
  });

  test("two copies on one host keep their own sessions", async ({ page }) => {
    const other = await new Server().start();
    try {
      await signIn(page);
      await page.goto(other.url);
      await submitLogin(page, ADMIN.email, ADMIN.password);
      await expect(page).toHaveURL(`${other.url}/admin/dashboard`);
      await page.goto("/");
      await expect(page).toHaveURL("/admin/dashboard");
    } finally {
      await other.dispose();
    }
  });

  test("reset-password works beside a running server and ends old sessions", async ({ page, server }) => {
    await signIn(page);
    const withoutSecret = await fetch(`${server.url}/_callbook/task`, { method: "POST", body: "{}" });
    expect(withoutSecret.status).toBe(403);

    const { output } = await server.command(["reset-password", ADMIN.email]);
    await page.goto("/admin/dashboard");
    await expect(page.getByText("You are not logged in")).toBeVisible();
    await submitLogin(page, ADMIN.email, output.match(/New password: (\S+)/)[1]);
    await expect(page).toHaveURL("/admin/dashboard");
  });

  test("a wrong setting stops the start, and a signal stops the server cleanly", async ({ server }) => {
    const wrong = await server.command(["start"], { TIME_ZONE: "India" });
    expect(wrong).toEqual({ code: 1, output: expect.stringContaining("TIME_ZONE") });
    expect((await server.stop()).code).toBe(0);
    expect((await server.command(["reset-password", ADMIN.email])).output).toContain("New password");
  });
});

test.describe("on the first start", () => {
  withServer({ ADMIN_EMAIL: "", ADMIN_PASSWORD: "" });

  test("the printed link creates the first admin, once", async ({ page, context, server }) => {
    await page.goto("/");
    await expect(page.getByText("There is no admin yet")).toBeVisible();
    await page.goto("/setup?key=guess");
    await expect(page.getByRole("heading", { name: "This set-up link is not valid" })).toBeVisible();

    const link = server.output().match(/http\S+\/setup\S+/)[0];
    await page.goto(link);
    await field(page, "Name").fill("Meera Nair");
    await field(page, "Email or Phone").fill("+91 90000 00003");
    await field(page, "Password").fill("short");
    await page.getByRole("button", { name: "Create admin" }).click();
    await expect(fieldErrors(page)).toHaveText(["Use at least 8 characters."]);
    await expectAccessible(page);
    await field(page, "Password").fill(ADMIN.password);
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL("/admin/dashboard");

    await context.clearCookies();
    await page.goto(link);
    await expect(page).toHaveURL("/");
  });
});
