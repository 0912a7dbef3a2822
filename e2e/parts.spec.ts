import { button, field } from "./support/call-form";
import {
  addMasters,
  askForPart,
  expectAllSent,
  finishWithPart,
  giveJob,
  hire,
  openJob,
  partsOfJob,
  signInOnPhone,
} from "./support/engineer";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

withServer();

test("a part goes from the phone's request, through a second visit, to the brand's acknowledgement", async ({
  page,
  browser,
  server,
}) => {
  const get = async (route: string) => (await server.api("GET", route)).body.data;
  const ravi = await hire(server, "Ravi Das", "9830000001");
  await addMasters(server);
  const callId = await giveJob(server, ravi, "Asha Sen", { callNumber: "V-1" });
  const statusOfCall = async () => (await get(`calldetails/get/${callId}`)).jobStatus;
  const body = {
    code: "FM-104",
    name: "Fan motor",
    brand: "Voltas",
    unit: "pcs",
    cost: 900,
    price: 1450,
    returnable: true,
  };
  const { id: partId } = (await server.api("POST", "v1/parts", { body })).body.data;
  const line = "Fan motor × 1 for V-1";

  const phone = await (await browser.newContext({ baseURL: server.url, viewport: PHONE })).newPage();
  async function expectOnPhone(words: string | RegExp) {
    await button(phone, "Refresh").click();
    await openJob(phone, "Asha Sen");
    await expect(partsOfJob(phone)).toContainText([words]);
    await button(phone, "Back to my jobs").click();
  }
  await phone.goto("/engineer");
  await signInOnPhone(phone, "9830000001");
  await openJob(phone, "Asha Sen");
  await askForPart(phone, "Fan motor");
  await expectAllSent(phone);
  expect(await statusOfCall()).toBe("Part Pending");

  await signIn(page);
  await page.goto("/admin/store", { waitUntil: "networkidle" });
  await button(page, `Order: ${line}`).click();
  await field(page, "Brand's order number").fill("SO-771");
  await button(page, "Mark as ordered").click();
  await page.getByRole("tab", { name: "Awaited 1" }).click();
  await expectOnPhone("Ordered");
  await button(page, `Receive: ${line}`).click();
  await expect(field(page, `Set aside ${line}`)).toBeChecked();
  await button(page, "Receive 1 part").click();
  await expect(page.getByText("Has all its parts")).toBeVisible();
  await expectOnPhone("Collect from the store");

  await page.goto("/admin/board");
  await expect(page.getByRole("region", { name: "Tray" })).toContainText("Parts ready · Ravi Das");
  await page.goto("/admin/store?list=issue", { waitUntil: "networkidle" });
  await button(page, `Issue: ${line}`).click();
  await expect(page.getByRole("tab", { name: "To issue" })).toHaveText("To issue 0");

  await expectOnPhone("With you");
  await expect(phone.getByRole("link", { name: /^Asha Sen/ })).toContainText("Part with you");
  await openJob(phone, "Asha Sen");
  await button(phone, "On my way").click();
  await finishWithPart(phone, "Fan motor");
  await expectAllSent(phone);
  await expect(phone.getByRole("link", { name: "1 old part to hand in" })).toBeVisible();
  expect((await get(`v1/calls/${callId}/visits`)).map(({ state }) => state)).toEqual(["needsPart", "done"]);
  expect(await get(`calldetails/get/${callId}`)).toMatchObject({
    jobStatus: "Closed",
    partamount: "1450.00",
  });
  expect(await get(`v1/stock?partId=${partId}`)).toMatchObject([{ engineerId: null, quantity: 0 }]);

  await page.goto(`/admin/store?engineer=${ravi}`, { waitUntil: "networkidle" });
  await field(page, "Defective Fan motor of V-1").check();
  await button(page, "Take back (1)").click();
  await expect(page.getByText("He owes no unused part and no defective.")).toBeVisible();

  await page.goto("/admin/defectives", { waitUntil: "networkidle" });
  await expect(page.getByRole("table", { name: /^Owed by brand/ })).toContainText("₹900.00 (1)");
  await field(page, "Select Fan motor of V-1").check();
  await expectAccessible(page);
  await button(page, "Send on a challan").click();
  await field(page, "Sent by").fill("Docket 0042");
  await button(page, "Make challan").click();
  const paper = page.getByRole("article", { name: "Challan DC-0001" });
  await expect(paper).toContainText(/To Voltas.*Docket 0042.*FM-104.*V-1.*1 piece in all₹900\.00/);
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  await expect(paper).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
  await page.emulateMedia({ media: "screen" });
  await button(page, "Brand acknowledged all").click();
  await button(page, "Save").click();
  await expect(page.getByText("Acknowledged: 1 defective")).toBeVisible();

  await page.goto("/admin/defectives");
  await expect(page.getByRole("heading", { name: "Nothing is owed" })).toBeVisible();
  await page.goto(`/admin/manage-calldetails?call=${callId}`);
  await expect(page.getByRole("region", { name: "History" })).toContainText(
    /the brand has the defective Fan motor.*sent on DC-0001.*Fan motor × 1 as fitted.*order SO-771.*asked for Fan motor × 1/,
  );
});
