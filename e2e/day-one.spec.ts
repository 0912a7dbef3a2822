import { button, field } from "./support/call-form";
import { csv, download } from "./support/files";
import { addCall } from "./support/records";
import { expect, expectAccessible, signIn, test, withServer } from "./support/test";

withServer();

const ENGINEERS = csv("engineers.csv", [
  "Technician,Mobile No,Pincodes",
  "Ravi Das,+91 60002 00001,411007",
  "Mita Sen,6000200002,411018",
  "Joy Paul,60002,411028",
]);

const HEADINGS =
  "Call Number,Call Date,Brand,Customer Name,Mobile,Product,Warranty,Service Type,Job Status,Engineer,Collected";
const callsFile = (name, number, status, amount) =>
  csv(name, [
    HEADINGS,
    `${number},25/03/2025,Voltas,Asha Rao,6000000001,Split AC,In Warranty,Repair,${status},Ravi Das,${amount}`,
  ]);

async function choose(page, label, file) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, label).click();
  await (await chooser).setFiles(file);
}

async function importByApi(server, file) {
  const body = new FormData();
  body.set("file", new Blob([file.buffer]), file.name);
  expect((await server.api("POST", "calldetails/uploadexcel", { body })).status).toBeLessThan(300);
}

test("a new centre follows its checklist, hands out passwords and clears an old register's cash", async ({
  page,
  server,
}) => {
  const steps = page.getByRole("region", { name: "First steps" });
  const done = steps.getByRole("listitem").filter({ hasText: "Done" });
  const dialog = page.getByRole("dialog");
  await signIn(page);
  await page.goto("/admin/dashboard");
  await expect(page.getByLabel("File of calls")).toHaveCount(1);
  await expectAccessible(page);

  await test.step("business details", async () => {
    await button(page, "Enter details").click();
    await field(page, "Business Name").fill("Cool Care");
    await button(page, "Save").click();
    await expect(done).toHaveText([/Business details/]);
  });

  await test.step("engineers and their slips", async () => {
    await choose(page, "Import engineers", ENGINEERS);
    await expect(dialog).toContainText("411007 · Any product · Any brand · 8 a day");
    await expect(dialog).toContainText('Line 4 (Joy Paul): "60002" is not a mobile of 10 digits');
    await button(page, "Add 2 engineers").click();
    const password = await dialog.locator("code").first().innerText();
    await expectAccessible(page);
    await expect(dialog.getByRole("link", { name: "WhatsApp Ravi Das" })).toHaveAttribute(
      "href",
      new RegExp(`^https://wa.me/916000200001.*${password}`),
    );
    const sheet = await download(page, button(page, "Download"));
    expect(sheet.buffer.toString()).toContain(`Ravi Das,6000200001,${password},${server.url}/engineer`);
    await page.emulateMedia({ media: "print" });
    await expect(page.locator("[data-slips] section:visible")).toContainText([password, "Mita Sen"]);
    await expect(page.locator("main")).toBeHidden();
    await page.emulateMedia({ media: null });
    await button(page, "Done").click();
    await expect(done).toHaveCount(2);
  });

  await test.step("the register's step opens the import, and the list ticks itself or hides", async () => {
    const register = callsFile("register.csv", "R-1", "Closed", "500");
    await choose(page, "Import register", register);
    await expect(dialog).toContainText("register.csv");
    await importByApi(server, register);
    await page.reload();
    await expect(done).toHaveText([/Business details/, /Engineers/, /Old register/]);
    await button(page, "Hide first steps").click();
    await expect(steps).toBeHidden();
  });

  await test.step("the cash that the API's import left owed is marked as settled", async () => {
    await page.goto("/admin/settlements");
    await button(page, "Mark old cash as settled").click();
    await expect(dialog.getByRole("listitem")).toHaveText([/Ravi Das.*1 call.*₹500.00/]);
    await expectAccessible(page);
    await button(page, "Mark as settled").click();
    await expect(button(page, "Start settling")).toBeDisabled();
    await button(page, "Review").click();
    await button(page, "Reverse").click();
    await button(page, "Yes").click();
    await expect(button(page, "Start settling")).toBeEnabled();
  });

  await test.step("coverage is corrected past a colleague's change, and leave offers to replan", async () => {
    const ravi = page.getByRole("row", { name: /Ravi Das/ });
    const day = "2099-01-05";
    await addCall(server, 1, { pincode: "411030", visitdate: day });
    await page.goto("/admin/coverage?engineer=1");
    await field(page, "Pincodes").fill("411007 41101");
    await button(page, "Save").click();
    await expect(dialog).toContainText('"41101" is not a pincode');
    await field(page, "Pincodes").fill("411007\n411014");
    await button(page, "Add 411030").click();
    await button(page, "Sun").click();
    await expectAccessible(page);
    await server.api("PUT", "v1/engineers/1/coverage", { body: { routes: ["Baner"], dailyCapacity: 5 } });
    await button(page, "Save").click();
    await expect(dialog).toContainText("changed meanwhile to: Baner");
    await button(page, "Save").click();
    await expect(ravi).toContainText(/411007, 411014, 411030.*Sun/);
    await button(page, "Leave for Ravi Das").click();
    await field(page, "First day").fill(day);
    await button(page, "Mark leave").click();
    await expect(page.getByRole("link", { name: "Replan his 1 visit" })).toHaveAttribute(
      "href",
      "/admin/board?replan=1",
    );
    await expectAccessible(page);
  });

  await test.step("a lost slip is replaced, and the same file adds nobody but sets coverage", async () => {
    await page.goto("/admin/add-and-manage-engineer");
    await button(page, "First passwords").click();
    await dialog.getByRole("checkbox", { name: "Mita Sen" }).uncheck();
    await button(page, "Make 1 fresh password").click();
    const password = await dialog.locator("code").innerText();
    await button(page, "Done").click();
    await choose(page, "Import engineers", ENGINEERS);
    await expect(dialog).toContainText(
      "0 new engineers, 1 whose coverage changes, 1 skipped because the mobile",
    );
    await button(page, "Set coverage of 1 engineer").click();
    await expect(page.getByText("Coverage saved for 1 engineer")).toBeVisible();
    await signIn(page, { role: "engineer", login: "6000200001", password });
    await page.goto("/engineer");
    await expect(page).toHaveURL(/\/password/);
  });
});
