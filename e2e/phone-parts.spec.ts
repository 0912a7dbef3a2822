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
  pickPart,
  signInOnPhone,
} from "./support/engineer";
import { seed } from "./support/seed";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

withServer();
test.use({ viewport: PHONE });

/** A fan motor waits in the store for Asha Sen's job. */
const STORE = `
  insert into parts (code, name, unit, returnable) values ('FM-1', 'Fan motor', 'pcs', true), ('G-32', 'R32 gas', 'kg', false);
  insert into part_lines (call_id, part_id, quantity, state, owner, asked_by_name, day)
  select calls.id, parts.id, 1, 'received', 'centre', 'The office', current_date
  from calls, parts where customer_name = 'Asha Sen' and code = 'FM-1'`;

test("parts asked for and fitted with no signal reach the office", async ({ page, context, server }) => {
  const ravi = await hire(server, "Ravi Das", "9830000001");
  await addMasters(server);
  for (const name of ["Asha Sen", "Imran Ali"]) await giveJob(server, ravi, name);
  await seed(server, STORE);
  const catalogue = page.waitForResponse("**/screen/phoneCatalogue");
  await page.goto("/engineer");
  await signInOnPhone(page, "9830000001");
  await expect(page.getByRole("link", { name: "Collect 1 part from the store" })).toBeVisible();
  await (await catalogue).finished();
  await context.setOffline(true);

  await openJob(page, "Asha Sen");
  await button(page, "Finished").click();
  await button(page, "Finish job").click();
  await expect(page.getByText("Say whether you fitted it")).toBeVisible();
  await button(page, "Add a fitted part").click();
  await pickPart(page, "R32 gas", "g32");
  await field(page, "Quantity (kg)").fill("0.75");
  await expectAccessible(page);
  await page.reload();
  await expect(field(page, "Quantity (kg)")).toHaveValue("0.75");
  await button(page, "Back to the job").click();
  await finishWithPart(page, "Fan motor");

  await openJob(page, "Imran Ali");
  await askForPart(page, "Fan motor");
  await openJob(page, "Imran Ali");
  await button(page, "Ask for another part").click();
  await button(page, "Add a part").click();
  await page.getByRole("searchbox").fill("পাখার বেল্ট");
  await button(page, "Ask in my words: পাখার বেল্ট").click();
  await field(page, "Photo of this part").setInputFiles("public/icons/192.png");
  await expect(page.getByText("Its photo is under Photos.")).toBeVisible();
  await button(page, "Save").click();
  await expect(partsOfJob(page)).toHaveText([
    /Fan motor × 1 Requested · Waiting/,
    /পাখার বেল্ট × 1 Requested · Waiting/,
  ]);

  await context.setOffline(false);
  await expectAllSent(page);
  await expect(partsOfJob(page)).toHaveCount(2);
  await button(page, "Back to my jobs").click();
  await page.getByRole("link", { name: "1 old part to hand in" }).click();
  await expect(page.getByRole("region", { name: "Parts with you" })).toContainText("-0.75 kg");

  await signIn(page);
  const linesOf = async (callId: number) =>
    (await (await page.request.get(`/screen/listCallParts?input={"callId":${callId}}`)).json()).data.lines;
  expect(await linesOf(1)).toMatchObject([{ state: "fitted" }, { state: "fitted", quantity: 0.75 }]);
  expect(await linesOf(2)).toMatchObject([
    { state: "requested" },
    { words: "পাখার বেল্ট", photoId: expect.any(String) },
  ]);
});
