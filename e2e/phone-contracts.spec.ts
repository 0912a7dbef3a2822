import { button } from "./support/call-form";
import { addMasters, expectAllSent, giveJob, hire, openJob, signInOnPhone } from "./support/engineer";
import { linkSent, scanQr } from "./support/phone-bills";
import { setUpBilling } from "./support/set-up-billing";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

withServer();
test.use({ viewport: PHONE });

test("a contract sold with no signal arrives once, and a refused one keeps its money", async ({
  page,
  context,
  browser,
  server,
}) => {
  const ravi = await hire(server, "Ravi Das", "9830000001");
  await addMasters(server);
  const asha = await giveJob(server, ravi, "Asha Sen", { callNumber: "B-1", address: "12 Lake Road" });
  await giveJob(server, ravi, "Imran Ali", { contactNumber: "9830022222" });
  await setUpBilling(server, {});
  const plan = { key: "gold", name: "Gold", months: 12, price: 2400, visits: 3, partsCovered: true };
  await server.api("POST", "v1/contract-plans", { body: plan });
  await page.goto("/engineer");
  await signInOnPhone(page, "9830000001");
  await expectAllSent(page);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await context.setOffline(true);
  await page.reload();

  await openJob(page, "Imran Ali");
  await button(page, "Sell a contract").click();
  await page.getByLabel("Serial (optional)").fill("VX-2002");
  await page.getByRole("radio", { name: "Cash" }).check();
  await button(page, "Sell, ₹2,400.00 taken in cash").dblclick();
  const sold = page.getByRole("region", { name: "Contract sold" });
  await expect(sold).toContainText("It gets its number");
  await expect(sold).toBeInViewport({ ratio: 1 });
  await button(page, "Back to my jobs").click();
  await expect(page.getByRole("link", { name: /Cash to hand in/ })).toContainText(
    "Cash to hand in ₹2,400.00",
  );

  await openJob(page, "Asha Sen");
  await button(page, "Sell a contract").click();
  await page.getByRole("radio", { name: "UPI" }).check();
  expect(await scanQr(page)).toContain("am=2400.00&cu=INR&tn=AMC%20B-1");
  await expectAccessible(page);
  await button(page, "Sell, ₹2,400.00 paid by UPI").click();

  // Meanwhile the office imports a contract for Imran's serial.
  const office = await browser.newPage({ baseURL: server.url, viewport: { width: 1440, height: 900 } });
  await signIn(office);
  await office.goto("/admin/contracts");
  const register = [
    "Party Name,Mob No,Make,Product,Serial No,AMC From,Period,Amount,No of Services",
    "Imran Ali,9830022222,Voltas,Split AC,VX-2002,01/01/2026,10 years,9000,0",
    "Mita Roy,98300,Voltas,Split AC,,01/01/2026,1 year,900,2",
  ];
  const chooser = office.waitForEvent("filechooser");
  await button(office, "Import").click();
  await (await chooser).setFiles({
    name: "amc.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(register.join("\n")),
  });
  await expect(office.getByRole("dialog")).toContainText(
    'Line 3: Mobile "98300" is not a mobile of 10 digits',
  );
  await expectAccessible(office);
  await button(office, "Import 1 contract").click();
  await expect(office.getByRole("row", { name: /Imran Ali/ })).toBeVisible();

  await context.setOffline(false);
  await expectAllSent(page);
  await expect(sold).toContainText(/Contract AMC-\d+.*Paid ₹2,400.00/);
  expect(await linkSent(page, "Send its bill")).toContain(server.url);
  await button(page, "Back to my jobs").click();
  await openJob(page, "Imran Ali");
  await expect(page.getByRole("region", { name: "Cover" })).toContainText("Covered by AMC-00001");
  await expect(page.getByText("The ₹2,400.00 paid still counts")).toBeVisible();

  await office.goto(`/admin/manage-calldetails?call=${asha}`);
  await expect(office.getByText(/sold the contract AMC-/)).toHaveCount(1);
  await office.keyboard.press("Escape");
  await office.getByRole("button", { name: /Late work/ }).click();
  await expect(office.getByRole("article")).toContainText(
    /already covers this appliance.*Took ₹2,400.00 · Cash/,
  );
  await office.close();
});
