import { expect, type Page } from "@playwright/test";
import { button, field } from "./call-form";

export async function submitLogin(page: Page, login: string, password: string) {
  await page.getByLabel(/Email or Phone|Mobile Number/).fill(login);
  await field(page, "Password").fill(password);
  const code = page.locator("form").getByRole("status");
  await expect(code).toHaveText(/^[A-Za-z0-9]{6}$/);
  await field(page, "Captcha").fill(await code.innerText());
  await button(page, "Login").click();
}
