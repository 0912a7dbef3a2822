import { expect, type Page } from "@playwright/test";

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

export async function choose(page: Page, label: string, option: string) {
  await field(page, label).click();
  await page.keyboard.type(option);
  await page.getByRole("option", { name: option }).first().click();
  await expect(field(page, label)).toHaveText(option);
}

/** Fills text fields, and picks from dropdowns, by their labels. */
export async function fillCall(page: Page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) {
    if ((await field(page, label).getAttribute("role")) === "combobox") await choose(page, label, value);
    else await field(page, label).fill(value);
  }
}

/** Opens the admin's add form and fills what a call needs. Voltas and Split AC must exist. */
export async function typeNewCall(page: Page, values: Record<string, string>) {
  await page.goto("/admin/add-calldetails");
  await fillCall(page, {
    "Call Number": "N-1",
    "Customer Name": "Asha Sen",
    "Contact Number": "9000000001",
    "Brand Name": "Voltas",
    "Product Name": "Split AC",
    "Warranty Terms": "AMC",
    "Service Type": "Demo",
    ...values,
  });
}

export async function expectSaved(page: Page) {
  await expect(page).toHaveURL(/\/admin\/manage-calldetails/);
}

export async function submitCall(page: Page) {
  await button(page, "Submit").click();
  await expectSaved(page);
}
