import sharp from "sharp";
import * as XLSX from "xlsx";
import { saveBilling } from "@/lib/money/billing/save-billing";
import { formatMonth } from "@/lib/values/day";
import { button, field } from "./support/call-form";
import { CANCEL_REASON, CUSTOMER, LAST_MONTH, makeDocuments } from "./support/documents";
import { download } from "./support/files";
import { saveAndLoseReply } from "./support/lost-reply";
import { OWNER, operate } from "./support/operations";
import { cutOff, printedPages, readQr } from "./support/paper";
import { addMasters } from "./support/records";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";
import { scriptWeight } from "./support/weight";

withServer();
test.describe.configure({ mode: "serial" });

let made: Awaited<ReturnType<typeof makeDocuments>>;

const heading = (page, name) => page.getByRole("heading", { name, exact: true });

test("the owner sets up billing and a price list", async ({ page, server }) => {
  await addMasters(server);
  await signIn(page);
  await page.goto("/admin/bills/month");
  await page.getByRole("link", { name: "Set up billing" }).click();
  await field(page, "Legal name").fill("Cool Care");
  await field(page, "Address").fill("1 Ring Road\nSurat 395002");
  await field(page, "GSTIN").fill("24AAQCA8719H1ZD");
  await expect(page.getByText("This GSTIN has a typing mistake")).toBeVisible();
  await field(page, "GSTIN").fill("24aaqca8719h1zc");
  await expect(page.getByText("Gujarat. Its check character matches.")).toBeVisible();
  await field(page, "UPI address").fill("coolcare@okbank");
  expect(await readQr(page.getByRole("img", { name: "Trial QR" }))).toEqual([
    "upi://pay?pa=coolcare@okbank&pn=Cool%20Care&am=1.00&cu=INR&tn=Trial",
  ]);
  await field(page, "Bank details").fill("Example Bank, Surat\nAccount 000000000001, IFSC EXAM0000001");
  await field(page, "Terms").fill("Labour is guaranteed for 30 days.");
  const pick = (buffer) =>
    page.locator("input[type=file]").setInputFiles({ name: "logo.png", mimeType: "image/png", buffer });
  await pick(Buffer.from("no picture"));
  await expect(page.getByText("This file is not a picture")).toBeVisible();
  const noise = { type: "gaussian", mean: 128, sigma: 60 } as const;
  await pick(
    await sharp({ create: { width: 800, height: 600, channels: 3, background: "white", noise } })
      .png()
      .toBuffer(),
  );
  await expect(page.getByRole("img", { name: "Your logo" })).toHaveAttribute("src", /^data:image\/jpeg/);
  await field(page, "Billing starts from").fill(`${LAST_MONTH}-01`);
  await field(page, "Customers' invoices").fill("cc-####");
  await field(page, "Customers' invoices start at").fill("41");
  await expect(page.getByText("Next: CC-0041")).toBeVisible();
  await field(page, "Cash").fill("Bank");
  await button(page, "Start billing").click();
  await expect(field(page, "UPI, card and bank")).toHaveAccessibleDescription(
    /Another ledger is already called/,
  );
  await field(page, "Cash").fill("Till");
  await button(page, "Start billing").click();

  await button(page, "Add service").click();
  await field(page, "Service").fill("Gas charging");
  await field(page, "Price").fill("2500");
  await field(page, "The warranty covers it").check();
  await saveAndLoseReply(page, "Save service");
  await button(page, "Save service").click();
  await button(page, "Edit Gas charging").click();
  await field(page, "Price").fill("2600");
  await button(page, "Save service").click();
  const services = page.getByRole("region", { name: "Price list" }).getByRole("listitem");
  await expect(services).toHaveText(["Gas chargingCovered by warranty₹2,600.00"]);
  await expectAccessible(page);
  await button(page, "Delete Gas charging").click();
  await button(page, "Yes").click();
  await expect(heading(page, "No services yet")).toBeVisible();

  // A colleague changes the set-up while this page is open, and the save leaves that alone.
  made = await operate(server, async (db) => {
    const documents = await makeDocuments(db);
    await saveBilling(OWNER, { ledgers: { bank: "HDFC" } });
    return documents;
  });
  await field(page, "IGST").fill("IGST Payable");
  await button(page, "Save").click();
  await expect(field(page, "UPI, card and bank")).toHaveValue("HDFC");
  await expect(page.getByText("Next: CC-0046, after the last one issued")).toBeVisible();
});

test("a customer reads each document on a phone", async ({ page, server }) => {
  await page.setViewportSize(PHONE);
  const paper = page.getByRole("article");
  await page.goto(made.invoice.path);
  for (const text of [
    CUSTOMER,
    "24AAQCA8719H1ZC",
    "CC-0041",
    "Capacitor <b>45 µF</b>",
    "CGST 9%₹98.98",
    "Total₹1,298.00",
  ]) {
    await expect(paper).toContainText(text);
  }
  await expect(paper).toContainText("One Thousand Two Hundred Ninety Eight Rupees Only");
  await expect(paper.locator("tr", { hasText: "Compressor" })).toHaveText(
    /1 pcsCovered by warranty or contract$/,
  );
  await expect(page.getByText("Balance to pay₹929.50")).toBeInViewport();
  const qr = page.getByRole("img", { name: "UPI QR" });
  await expect(qr).toBeInViewport({ ratio: 1 });
  expect(await readQr(qr)).toEqual([
    "upi://pay?pa=coolcare@okbank&pn=Cool%20Care&am=929.50&cu=INR&tn=CC-0041",
  ]);
  await expect(page.locator("a[href^=upi]")).toHaveCount(0);
  await expectAccessible(page);
  expect(await scriptWeight(page)).toBeLessThan(180_000);

  const SAYS = {
    note: /Against invoice CC-0041 of [\d/]+Reason: Discount agreed later/,
    long: /IGST 5% on/,
    supply: /Composition taxable person, not eligible to collect tax on supplies.*Bill of supply/s,
    plain: /^(?!.*(tax|GST|HSN)).*Total₹1,100.00/is,
    advance: /To be confirmed by the office.*Advance/,
    receipt: /Three Hundred Rupees And Fifty Paise Only.*CC-0041/,
    refund: /Amount refunded₹50.00/,
    reversed: /This payment was reversed/,
    cancelled: /CANCELLED/,
  };
  for (const [kind, words] of Object.entries(SAYS)) {
    await page.goto(made[kind].path);
    await expect(paper, kind).toHaveText(words);
    expect(await cutOff(page), kind).toEqual([]);
  }
  expect(await page.content()).not.toContain(CANCEL_REASON);
  await expect(qr).toHaveCount(0);

  for (const { path } of [made.invoice, made.estimate, made.receipt]) {
    const reply = await page.request.get(path);
    expect(reply.headers()).toMatchObject({
      "referrer-policy": "no-referrer",
      "x-robots-tag": "noindex, nofollow",
    });
    expect(await (await page.request.get(path.slice(0, -1))).text()).toContain("This link is not valid");
    await expect.poll(server.output).toContain(`"/${path.split("/")[1]}/[token]"`);
    expect(server.output()).not.toContain(path.slice(-32, -1));
  }
});

test("the documents print on A4 and on A5", async ({ page }) => {
  await page.goto(made.invoice.path);
  expect(await printedPages(page, "A4")).toBe(1);
  await field(page, "A5").check();
  await field(page, "All 3 copies").check();
  await expect(page).toHaveURL(/\?paper=A5&copies=all$/);
  await expect(page.locator("article > p")).toHaveText([/ORIGINAL/, /TRANSPORTER/, /TRIPLICATE/]);
  expect(await printedPages(page, "A5")).toBe(3);

  // The paper is remembered. Fonts differ between machines, so a long document has a range of pages.
  for (const [kind, fewest, most] of [
    ["estimate", 1, 1],
    ["receipt", 1, 1],
    ["long", 4, 8],
    ["brand", 11, 18],
  ]) {
    await page.goto(made[kind].path);
    await expect(field(page, "A5")).toBeChecked();
    const pages = await printedPages(page, "A5");
    expect(pages, kind).toBeGreaterThanOrEqual(fewest);
    expect(pages, kind).toBeLessThanOrEqual(most);
  }
  await expect(field(page, "All 2 copies")).toBeVisible();
  await expect(page.locator("[aria-label=Calls] tbody tr")).toHaveCount(500);
});

test("a customer's answer holds under a double tap, a lost reply and a stale page", async ({
  page,
  context,
  server,
}) => {
  async function open({ path }) {
    const tab = await context.newPage();
    await tab.goto(path);
    await expect(button(tab, "Approve")).toBeEnabled();
    return tab;
  }
  const [answered, replaced, withdrawn] = [
    await open(made.estimate),
    await open(made.toReplace),
    await open(made.toWithdraw),
  ];
  await page.setViewportSize(PHONE);
  await page.goto(made.estimate.path);
  await button(page, "Approve").dblclick();
  await expect(heading(page, "Approved")).toBeVisible();
  await button(answered, "Decline").click();
  await button(answered, "Yes, decline").click();
  await expect(heading(answered, "Approved")).toBeVisible();

  await page.goto(made.toDecline.path);
  await button(page, "Decline").dblclick();
  await expect(page.getByText("You will still owe a visiting charge of ₹350.00")).toBeVisible();
  await expectAccessible(page);
  await saveAndLoseReply(page, "Yes, decline", "**/estimate/*");
  await button(page, "Yes, decline").click();
  await expect(heading(page, "Declined")).toBeVisible();

  const lines = [{ ...made.toReplace.lines[0], price: 1000 }];
  await server.api("POST", `v1/calls/${made.toReplace.callId}/estimates`, { body: { key: "again", lines } });
  await server.api("POST", `v1/estimates/${made.toWithdraw.id}/decision`, { body: { state: "withdrawn" } });
  await button(withdrawn, "Approve").click();
  await expect(heading(withdrawn, "Withdrawn")).toBeVisible();
  await button(replaced, "Approve").click();
  await replaced.getByRole("link", { name: "See the newer estimate" }).click();
  await expect(heading(replaced, "₹1,180.00, waiting for your approval")).toBeVisible();
});

test("the accountant downloads last month, and it is locked and unlocked", async ({ page, server }) => {
  await signIn(page);
  await page.goto("/admin/bills/month");
  await expect(page.getByRole("row", { name: /^Brands/ })).toContainText("₹2,16,353.00");
  await expectAccessible(page);
  const workbook = await download(page, button(page, "GSTR-1 workbook"));
  expect(workbook.name).toBe(`GSTR-1_workbook_${LAST_MONTH}.xlsx`);
  expect(XLSX.utils.sheet_to_csv(XLSX.read(workbook.buffer).Sheets.b2b)).toContain(made.brand.number);
  for (const [file, holds] of [
    ["ledgers", "IGST Payable"],
    ["vouchers", made.brand.number],
  ]) {
    const { name, buffer } = await download(page, button(page, `Tally ${file}`));
    expect(name).toBe(`Tally_${file}_${LAST_MONTH}.xml`);
    expect(String(buffer)).toContain(holds);
  }
  async function confirm(label, deed, again = "") {
    await button(page, label).click();
    await button(
      page.getByRole("alertdialog", { name: `${deed} ${formatMonth(LAST_MONTH)}${again}?` }),
      deed,
    ).click();
    await expect(page.getByText(new RegExp(`^${deed}ed by .+ on `))).toBeVisible();
  }
  await confirm("Lock month", "Lock");
  const body = { key: "late", amount: 100, method: "cash", day: `${LAST_MONTH}-02` };
  await server.api("POST", `v1/calls/${made.invoice.callId}/payments`, { body });
  await page.reload();
  const changed = page.getByText("has changed since it was locked");
  await expect(changed).toContainText(formatMonth(LAST_MONTH));
  await confirm("Lock again", "Lock", " again");
  await expect(changed).toBeHidden();
  await confirm("Unlock month", "Unlock");
  await page.goto(`/admin/bills/month?month=${made.invoice.day.slice(0, 7)}`);
  await expect(page.getByText("CC-0041 to CC-0043")).toBeVisible();
  await expect(button(page, "Lock month")).toHaveCount(0);
});
