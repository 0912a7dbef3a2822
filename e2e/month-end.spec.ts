import { addDays, dayIn } from "@/lib/values/day";
import { monthOf } from "@/lib/values/day-range";
import { csv } from "./support/files";
import { seed } from "./support/seed";
import { expect, signIn, test, withServer } from "./support/test";

withServer();

const MONTH = monthOf(addDays(monthOf(dayIn("Asia/Kolkata", new Date())).from, -1));

const MASTERS = `
  insert into brands (name) values ('Voltas'), ('LG');
  insert into products (name) values ('Split AC'), ('Refrigerator');
  insert into engineers (id, name, phone, password_hash)
  select n, 'Engineer ' || chr(64 + n), 9800000000 + n, 'none' from generate_series(1, 25) n`;

const RATES = [
  { commissionPercent: 30 },
  { engineerId: "1", commission: 200 },
  { brand: "LG", serviceCharge: 300 },
  { brand: "Voltas", serviceCharge: 350, incentive: 50, withinDays: 1 },
  { brand: "Voltas", product: "Split AC", serviceCharge: 450 },
];

/** With what those rates should make of each, in whole rupees. */
const CALLS = Array.from({ length: 1500 }, (_, n) => {
  const [engineer, isVoltas, isAc, days] = [(n % 25) + 1, n % 2 === 0, n % 7 < 4, n % 4];
  const [paid, parts] = n % 3 === 0 ? [500 + (n % 11) * 100, (n % 5) * 100] : [0, 0];
  const charge = isVoltas ? (isAc ? 450 : 350) : 300;
  const callDate = addDays(MONTH.from, n % 24);
  return {
    number: `M-${n}`,
    engineer,
    claim: isVoltas && !paid ? charge + (days <= 1 ? 50 : 0) : 0,
    commission: engineer === 1 ? 200 : ((paid ? paid - parts : charge) * 30) / 100,
    cells: [
      ...[callDate, addDays(callDate, days), isVoltas ? "Voltas" : "LG", isAc ? "Split AC" : "Refrigerator"],
      ...[paid ? "Out of Warranty" : "In Warranty", 9_800_000_000 + engineer, paid || "", parts || ""],
      ...[9_000_000_000 + n, "Asha Sen", "Breakdown", "Closed"],
    ],
  };
});

const DUMP = csv("register.csv", [
  "Call Number,Call Date,GD Date,Brand,Product,Warranty,Engineer,Receive from Engineer,Part Amount,Mobile,Customer Name,Service Type,Status",
  ...CALLS.map(({ number, cells }) => [number, ...cells].join()),
]);

/** Voltas leaves out three calls and pays ten ₹40 short, with 18% GST on and 2% TDS off. */
const CLAIMS = CALLS.filter(({ claim }) => claim > 0);
const PAYOUT = csv("voltas.csv", [
  "Ticket No,Net Paid,TDS",
  ...CLAIMS.slice(3).map(({ number, claim }, at) => {
    const paid = at < 10 ? claim - 40 : claim;
    return [number, (paid * 116) / 100, (paid * 2) / 100].join();
  }),
]);

const sum = (calls, key) => calls.reduce((total, call) => total + call[key], 0);
const rupees = (amount) => amount.toLocaleString("en-IN", { style: "currency", currency: "INR" });

/** Counts what the browser gets from the mouse and keyboard. Picking a file takes two more clicks, outside it. */
async function countInput(page) {
  const input = { count: 0 };
  await page.exposeFunction("countInput", () => input.count++);
  await page.addInitScript(() => {
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => window.countInput(), true);
  });
  page.on("filechooser", () => {
    input.count += 2;
  });
  return input;
}

test("1,500 calls are priced, 25 engineers paid and a brand's payout checked, in 40 clicks and keys", async ({
  page,
  server,
}) => {
  await seed(server, MASTERS);
  const body = new FormData();
  body.set("file", new File([DUMP.buffer], DUMP.name));
  expect((await server.api("POST", "calldetails/uploadexcel", { body })).status).toBeLessThan(300);
  for (const rate of RATES) await server.api("POST", "v1/rates", { body: { ...rate, from: MONTH.from } });
  await signIn(page);
  const input = await countInput(page);
  const button = (name) => page.getByRole("button", { name, exact: true });
  const link = (name) => page.getByRole("link", { name, exact: true });
  await page.goto("/admin/dashboard", { waitUntil: "networkidle" });

  await button("Money").click();
  await link("Rate cards").click();
  await link("Apply to a period").click();
  await button("Last Month").click();
  await button("Apply to 1,500 calls").click();
  await expect(page.getByText("1,500 finished calls: nothing would change.")).toBeVisible();
  expect(input.count).toBeLessThanOrEqual(8);

  await link("Commission statement").click();
  await button("Pay all").click();
  const paying = `${rupees(sum(CALLS, "commission"))} to 25 engineers`;
  await button(`Pay ${paying}`).click();
  await expect(page.getByText(`Paid ${paying}`)).toBeVisible();

  await button("Money").click();
  await link("Brand payouts").click();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button("Import payout file").click(),
  ]);
  await chooser.setFiles(PAYOUT);
  await button(`Import ${CLAIMS.length - 3} lines`).click();
  await expect(button(new RegExp(`^Paid ${CLAIMS.length - 13}`))).toBeVisible();
  await expect(button(/^Short 10/)).toContainText(rupees(400));
  await expect(button(/^Missing 3/)).toContainText(rupees(sum(CLAIMS.slice(0, 3), "claim")));

  test.info().annotations.push({ type: "clicks and keys", description: String(input.count) });
  expect(input.count).toBeGreaterThan(0);
  expect(input.count).toBeLessThanOrEqual(40);
  const payouts = (await server.api("GET", "v1/commissions/payouts?from=2000-01-01&to=2100-01-01")).body.data;
  const earned = {};
  for (const { engineer, commission } of CALLS) earned[engineer] = (earned[engineer] ?? 0) + commission;
  expect(payouts).toHaveLength(25);
  expect(Object.fromEntries(payouts.map(({ engineerId, amount }) => [engineerId, Number(amount)]))).toEqual(
    earned,
  );
});
