import { button, field } from "./support/call-form";
import { addMasters, expectAllSent, giveJob, hire, openJob, signInOnPhone } from "./support/engineer";
import {
  addLines,
  answerOnPhone,
  billCard,
  estimateCard,
  linkSent,
  makeBill,
  makeEstimate,
  scanQr,
  takePayment,
} from "./support/phone-bills";
import { setUpBilling } from "./support/set-up-billing";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

withServer();
test.use({ viewport: PHONE });

test("an estimate, a bill and its payment with no signal reach the office", async ({
  page,
  context,
  browser,
  server,
}) => {
  const ravi = await hire(server, "Ravi Das", "9830000001");
  await addMasters(server);
  await giveJob(server, ravi, "Asha Sen", { callNumber: "B-1", address: "12 Lake Road" });
  const binned = await giveJob(server, ravi, "Imran Ali");
  await giveJob(server, ravi, "Mita Roy");
  await setUpBilling(
    server,
    { "Repair labour": 500 },
    { visitingCharge: 350, series: { invoice: { pattern: "CC-#" } } },
  );
  await server.api("POST", "v1/parts", {
    body: { code: "FM-1", name: "Fan motor", unit: "pcs", price: 1500 },
  });
  const catalogue = page.waitForResponse("**/screen/phoneCatalogue");
  await page.goto("/engineer");
  await signInOnPhone(page, "9830000001");
  await (await catalogue).finished();
  await context.setOffline(true);
  await page.reload();

  await openJob(page, "Asha Sen");
  await makeEstimate(page, [{ service: "Repair labour" }, { part: "Fan motor" }]);
  await answerOnPhone(page, "Approve");
  await expect(estimateCard(page)).toContainText(/₹2,360.00.*Approved · Waiting to go/);

  await button(page, "Make the bill").click();
  await addLines(page, [{ words: "পাইপ", price: "100" }]);
  await page.getByRole("group", { name: "Fan motor" }).getByLabel("Discount (₹)").fill("100");
  await button(page, "Add a GSTIN, name or address").click();
  await field(page, "GSTIN (optional)").fill("29AABCR1718E1ZM");
  await button(page, "Issue the bill").click();
  await expect(field(page, "GSTIN (optional)")).toBeFocused();
  await expectAccessible(page);
  await field(page, "GSTIN (optional)").fill("29AABCR1718E1ZL");

  // The half-typed bill outlives a payment and a reload.
  await button(page, "Back to the job").click();
  await takePayment(page, "UPI", "360");
  await page.reload();
  await page.getByRole("button", { name: "Carry on" }).click();
  await button(page, "Issue the bill").click();
  await button(page, "Yes, issue it").dblclick();
  await expect(billCard(page)).toContainText(
    /Bill ₹2,360.00It gets its number.*Paid ₹360.00Balance ₹2,000.00/,
  );
  await expect(page.getByRole("img", { name: "UPI QR for ₹2,000.00" })).toBeInViewport({ ratio: 1 });
  expect(await scanQr(page)).toBe("upi://pay?pa=coolcare@okbank&pn=Cool%20Care&am=2000.00&cu=INR&tn=B-1");
  await expectAccessible(page);
  // A payment that he left is marked, and gives way to the one that he taps next.
  await button(page, "Paid by UPI").click();
  await field(page, "Amount collected (₹)").fill("100");
  await button(page, "Back to the job").click();
  await expect(page.getByRole("button", { name: "Carry on" })).toBeVisible();
  await button(page, "Paid in cash").click();
  await expect(page.getByText("This replaces ₹100.00 UPI")).toBeVisible();
  await button(page, "Back to the job").click();
  await page.getByRole("button", { name: "Carry on" }).click();
  await expect(page.getByText("₹2,000.00 Cash")).toBeVisible();
  await button(page, "Save").click();
  await expect(billCard(page)).toContainText("Balance ₹0.00");

  await button(page, "Back to my jobs").click();
  await openJob(page, "Imran Ali");
  await makeBill(page, [{ service: "Repair labour" }]);
  await button(page, "Back to my jobs").click();
  expect((await server.api("DELETE", `calldetails/delete/${binned}`)).status).toBe(200);
  await context.setOffline(false);
  await expectAllSent(page);
  await openJob(page, "Asha Sen");
  await expect(billCard(page)).toContainText(/^Bill CC-1 ₹2,360.00.*Balance ₹0.00/);
  expect(await linkSent(page, "Send receipt for ₹2,000.00")).toContain(`${server.url}/receipt/`);
  const link = await linkSent(page, "Send bill");

  // He is asked before he overturns the link's answer, and a declined change leaves the approved version to bill.
  await button(page, "Back to my jobs").click();
  await openJob(page, "Mita Roy");
  await makeEstimate(page, [{ service: "Repair labour" }]);
  const customer = await browser.newPage();
  await customer.goto(await linkSent(page, "Send estimate"));
  await customer.getByRole("button", { name: /^Approve/ }).click();
  await expect(button(customer, "Decline")).toBeHidden();
  await customer.close();
  await page.reload();
  await expect(estimateCard(page)).toContainText("Approved");
  await button(page, "Show to the customer").click();
  await button(page, "Decline").click();
  await expect(page.getByText("The customer approved this on the link")).toBeVisible();
  await button(page, "Close").click();
  await button(page, "Make the bill").click();
  await field(page, "Discount (₹)").fill("50");
  await button(page, "Back to the job").click();
  await button(page, "Change estimate").click();
  await addLines(page, [{ words: "Gas", price: "400" }]);
  await button(page, "Save the estimate").click();
  await answerOnPhone(page, "Decline");
  await button(page, "Make the bill").click();
  await expect(button(page, "Bring back what I typed")).toBeVisible();
  await expect(page.getByText("Total with GST ₹350.00")).toBeVisible();
  await button(page, "Back to the job").click();
  await button(page, "Bill approved estimate 1").click();
  await button(page, "Issue the bill").click();
  await expect(page.getByText("This is less than the approved estimate of ₹590.00")).toBeVisible();

  await signIn(page);
  const { invoices } = (await (await page.request.get('/screen/listCallBills?input={"callId":1}')).json())
    .data;
  expect(invoices).toMatchObject([
    { state: "paid", igst: "360.00", lines: [{}, {}, { description: "পাইপ" }] },
  ]);
  expect(link).toBe(server.url + invoices[0].path);
  await page.goto("/admin/dashboard");
  await page.getByRole("button", { name: /Late work/ }).click();
  await expect(page.getByRole("article", { name: "Imran Ali" })).toContainText(
    /Made a bill of ₹590.00.*Repair labour: 1 × ₹500.00.*It is not issued/,
  );

  await page.goto("/admin/dashboard");
  await button(page, "Bin").click();
  await button(page, "Restore").click();
  await expect(button(page, "Restore")).toBeHidden();
  await page.goto(`/admin/manage-calldetails?call=${binned}`);
  await button(page, "Check and issue").click();
  await button(page, "Issue invoice for ₹590.00").click();
  await expect(page.getByText("Issued CC-2 for ₹590.00")).toBeVisible();
  await expect(page.getByText("Not issued", { exact: true })).toBeHidden();
});
