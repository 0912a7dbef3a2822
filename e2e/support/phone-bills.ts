import { expect, type Page } from "@playwright/test";
import { button, field } from "./call-form";
import { pickPart } from "./engineer";
import { readQr } from "./paper";

// Each step goes from a job's page back to it.

export const estimateCard = (page: Page) => page.getByRole("region", { name: "Estimate", exact: true });
export const billCard = (page: Page) => page.getByRole("region", { name: "Bill", exact: true });

/** From the price list, from the catalogue, or in his own words. */
export type NewLine = { service: string } | { part: string } | { words: string; price: string };

/** In the form of an estimate or a bill. */
export async function addLines(page: Page, lines: NewLine[]) {
  for (const line of lines) {
    if ("service" in line) {
      await button(page, "Add a service").click();
      await page
        .getByRole("list", { name: "Price list" })
        .getByRole("button", { name: line.service })
        .click();
    } else if ("part" in line) {
      await button(page, "Add a part").click();
      await pickPart(page, line.part);
    } else {
      await button(page, "Add something else").click();
      await page.getByRole("group", { name: "New line" }).getByLabel("What for").fill(line.words);
      await page.getByRole("group", { name: line.words }).getByLabel("Price (₹)").fill(line.price);
    }
  }
}

export async function makeEstimate(page: Page, lines: NewLine[]) {
  await button(page, "Make an estimate").click();
  await addLines(page, lines);
  await button(page, "Save the estimate").click();
  await expect(estimateCard(page)).toContainText("Waiting for approval");
}

export async function answerOnPhone(page: Page, answer: "Approve" | "Decline") {
  await button(page, "Show to the customer").click();
  await button(page, answer).click();
  await expect(estimateCard(page)).toContainText(`${answer}d`);
}

/** `more` are added to the lines that it starts with. */
export async function makeBill(page: Page, more: NewLine[] = []) {
  await button(page, "Make the bill").click();
  await addLines(page, more);
  await button(page, "Issue the bill").click();
  await button(page, "Yes, issue it").click();
  await expect(billCard(page)).toBeVisible();
}

/** The bill's balance, or with `advance` that much by way of its QR. */
export async function takePayment(page: Page, by: "UPI" | "cash", advance?: string) {
  if (advance) {
    await button(page, "QR for an advance").click();
    await field(page, "Advance (₹)").fill(advance);
  }
  const from = advance ? page.getByRole("dialog", { name: "QR for an advance" }) : billCard(page);
  await from.getByRole("button", { name: by === "UPI" ? "Paid by UPI" : "Paid in cash" }).click();
  await button(page, "Save").click();
  await expect(page.getByRole("region", { name: "Already paid" })).toBeVisible();
}

/** What another phone's camera would read off the screen. */
export async function scanQr(page: Page) {
  await page
    .getByRole("img", { name: /^UPI QR/ })
    .last()
    .evaluate((qr) => qr.scrollIntoView({ block: "center" }));
  return (await readQr(page))[0];
}

/** The address that a Send link puts in the customer's WhatsApp chat. */
export async function linkSent(page: Page, name: string | RegExp) {
  const href = await page.getByRole("link", { name }).getAttribute("href");
  return new URL(href ?? "").searchParams.get("text")?.split("\n").at(-1) ?? "";
}
