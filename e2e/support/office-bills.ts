import { expect, type Locator, type Page } from "@playwright/test";
import { button, field } from "./call-form";

/** The Bills section of an open View. */
export const billsOf = (page: Page) => page.getByRole("region", { name: "Bills", exact: true });

export async function openBills(page: Page, callId: number) {
  await page.goto(`/admin/manage-calldetails?call=${callId}`);
  await expect(billsOf(page)).toBeVisible();
}

/** Picks from the menu of an invoice's, a note's or an estimate's row. */
export async function pickFor(page: Page, name: string, item: string) {
  await button(page, `More: ${name}`).click();
  await page.getByRole("menuitem", { name: item }).click();
}

/** Presses a dialog's Issue button, and gives the new document's number. `total` is as shown, such as `₹1,180.00`. */
export async function issueFrom(page: Page, dialog: Locator, total: string) {
  const news = page.getByText(/^Issued \S+ for /);
  const earlier = await news.allTextContents();
  await dialog
    .getByRole("button", { name: /^Issue / })
    .filter({ hasText: total })
    .click();
  await expect(dialog).toBeHidden();
  const fresh = async () => (await news.allTextContents()).find((text) => !earlier.includes(text));
  await expect.poll(fresh).toContain(total);
  return String((await fresh())?.split(" ")[1]);
}

export const invoiceDialog = (page: Page) => page.getByRole("dialog", { name: /^Invoice to / });

/** In an open View, issues the invoice as it starts. Gives its number. */
export async function issueInvoice(page: Page, total: string) {
  await button(page, "New invoice").click();
  return issueFrom(page, invoiceDialog(page), total);
}

type Credit = {
  reason: string;
  /** The note's, with its tax. */
  total: string;
  /** By line's description. Without them, all that is left. */
  amounts?: Record<string, string>;
};

/** In an open View, or the invoice's sheet. Gives the note's number. */
export async function issueCreditNote(page: Page, invoice: string, { reason, total, amounts }: Credit) {
  await pickFor(page, invoice, "Issue a credit note");
  const dialog = page.getByRole("dialog", { name: `Credit note on ${invoice}` });
  await field(dialog, "Reason").fill(reason);
  if (amounts) await field(dialog, "Part of it").check();
  for (const [name, amount] of Object.entries(amounts ?? {}))
    await field(dialog.getByRole("group", { name }), "Amount to credit").fill(amount);
  return issueFrom(page, dialog, total);
}
