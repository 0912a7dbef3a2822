import { readSheets, readVouchers } from "@/lib/testing/month-files";
import { button } from "./support/call-form";
import { addMasters, expectAllSent, giveJob, hire, openJob, signInOnPhone } from "./support/engineer";
import { download } from "./support/files";
import { billsOf, issueCreditNote, issueInvoice, openBills } from "./support/office-bills";
import { estimateCard, linkSent, makeEstimate, takePayment } from "./support/phone-bills";
import { setUpBilling } from "./support/set-up-billing";
import { expect, PHONE, signIn, test, withServer } from "./support/test";

// These zones are 25 hours apart, so moving the centre from one to the other makes it a later day.
withServer({ TIME_ZONE: "Pacific/Pago_Pago" });
const NEXT_DAY = { TIME_ZONE: "Pacific/Kiritimati" };

test("a job goes from an estimate on the phone to the accountant's files", async ({
  page: office,
  context,
  server,
}) => {
  const ravi = await hire(server, "Ravi Das", "9830000001");
  await addMasters(server);
  const callId = await giveJob(server, ravi, "আশা সেন", { callNumber: "B-1", address: "12 Lake Road" });
  await setUpBilling(server, { "Repair labour": 500 });
  const browser = context.browser();
  const phones = await Promise.all(
    [1, 2].map(() => browser.newContext({ viewport: PHONE, baseURL: server.url })),
  );
  const [phone, customer] = await Promise.all(phones.map((each) => each.newPage()));

  await phone.goto("/engineer");
  await signInOnPhone(phone, "9830000001");
  await openJob(phone, "আশা সেন");
  await makeEstimate(phone, [{ service: "Repair labour" }, { words: "Fan motor rewinding", price: "1500" }]);
  await customer.goto(await linkSent(phone, "Send estimate"));
  await expect(customer.getByRole("article")).toContainText("Total₹2,360.00");
  await button(customer, "Approve").click();
  await expect(customer.getByRole("heading", { name: "Approved", exact: true })).toBeVisible();
  await phone.reload();
  await expect(estimateCard(phone)).toContainText("Approved");
  await takePayment(phone, "UPI", "1000");
  // A receipt is offered only once the office has its payment.
  await expect(phone.getByRole("link", { name: "Send receipt for ₹1,000.00" })).toBeVisible();
  await expectAllSent(phone);

  await server.restart({ signal: "SIGTERM", env: NEXT_DAY });
  await phone.reload();
  await takePayment(phone, "cash", "1360");
  await expect(phone.getByRole("link", { name: "Send receipt for ₹1,360.00" })).toBeVisible();
  await expectAllSent(phone);
  const payments = (await server.api("GET", `v1/calls/${callId}/payments`)).body.data;
  expect(payments.map(({ method, amount }) => `${method} ${amount}`)).toEqual([
    "upi 1000.00",
    "cash 1360.00",
  ]);
  expect(payments[1].day > payments[0].day).toBe(true);

  await signIn(office);
  await openBills(office, Number(callId));
  const number = await issueInvoice(office, "₹2,360.00");
  await expect(billsOf(office)).toContainText(new RegExp(`${number}.*Paid`));
  const note = await issueCreditNote(office, number, {
    reason: "Goodwill",
    total: "₹118.00",
    amounts: { "Repair labour": "100" },
  });
  await expect(billsOf(office)).toContainText(/To refund\s*₹118.00/);
  await customer.goto(await linkSent(office, `WhatsApp ${number}`));
  await expect(customer.getByRole("article")).toContainText(
    /আশা সেন.*Two Thousand Three Hundred Sixty Rupees Only/s,
  );
  await expect(customer.getByText(note)).toBeVisible();
  await expect(customer.getByRole("img", { name: "UPI QR" })).toHaveCount(0);

  const vouchers = [];
  // The two days may be in different months.
  for (const month of new Set(payments.map(({ day }) => day.slice(0, 7)))) {
    await office.goto(`/admin/bills/month?month=${month}`);
    vouchers.push(...readVouchers(String((await download(office, button(office, "Tally vouchers"))).buffer)));
  }
  expect(vouchers.map(({ type, entries: [party] }) => `${type} ${party[1] / 100}`).sort()).toEqual([
    "Credit Note 118",
    "Receipt 1000",
    "Receipt 1360",
    "Sales -2360",
  ]);
  const { b2cs, docs, advances } = readSheets(
    (await download(office, button(office, "GSTR-1 workbook"))).buffer,
  );
  expect(b2cs).toMatchObject([
    { "Place Of Supply": "24-Gujarat", Rate: 18, "Taxable Value": 1900, "Central Tax Amount": 171 },
  ]);
  expect(docs.map((series) => series["Sr. No. To"])).toEqual([number, note]);
  expect(advances).toEqual([]);
  await Promise.all(phones.map((each) => each.close()));
});
