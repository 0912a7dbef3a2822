import { choose, field, fillCall, submitCall } from "./support/call-form";
import { csv, pickFile } from "./support/files";
import { addCall, addMasters } from "./support/records";
import { expect, signIn, test, withServer } from "./support/test";

withServer();
test.beforeAll(({ server }) => addMasters(server));

async function edit(page, server, number, values) {
  const { calldetailsId: id } = (await addCall(server, number, values)).body.data;
  await signIn(page);
  await page.goto(`/admin/calldetails/edit-calldetails/${id}`, { waitUntil: "networkidle" });
  return async () => {
    await submitCall(page);
    return (await server.api("GET", `calldetails/get/${id}`)).body.data;
  };
}

const FINISHED = { jobStatus: "Closed", gddate: "2025-04-02" };

test("the form says that reopening empties the GD date, unless there is a charge", async ({
  page,
  server,
}) => {
  const save = await edit(page, server, 1, FINISHED);
  await fillCall(page, { "Job Status": "Part Pending" });
  await expect(field(page, "Job Status")).toHaveAccessibleDescription("GD Date will be emptied.");
  expect((await save()).gddate).toBeNull();

  const saveCharged = await edit(page, server, 2, { ...FINISHED, serviceChange: 350 });
  await fillCall(page, { "Job Status": "Part Pending" });
  await expect(field(page, "Job Status")).toHaveAccessibleDescription("");
  expect((await saveCharged()).gddate).toMatch(/^2025-04-02/);
});

test("a finished call's TAT runs to its GD date", async ({ page, server }) => {
  const save = await edit(page, server, 3, FINISHED);
  await expect(field(page, "TAT")).toHaveValue("1");
  await fillCall(page, { "Call Date": "2025-03-30" });
  await expect(field(page, "TAT")).toHaveValue("3");
  expect((await save()).TAT).toBe(3);
});

test("taking the engineer off shows Open, and finishing announces today's GD date", async ({
  page,
  server,
}) => {
  const save = await edit(page, server, 4, {});
  await field(page, "Engineer").press("Backspace");
  await expect(field(page, "Job Status")).toHaveText("Open");
  await fillCall(page, { "Job Status": "Closed" });
  await expect(field(page, "Job Status")).toHaveAccessibleDescription(/^GD Date will be today/);
  const tat = Number(await field(page, "TAT").inputValue());
  expect(await save()).toMatchObject({ gddate: expect.any(String), TAT: tat, engineer: null });
});

test("giving an engineer from a stale form leaves a colleague's closing alone", async ({ page, server }) => {
  const save = await edit(page, server, 5, { jobStatus: "Open", engineer: null });
  await fillCall(page, { Engineer: "Ravi Das" });
  await expect(field(page, "Job Status")).toHaveText("Engineer Assigned");
  await server.api("PUT", `calldetails/update/${page.url().split("/").pop()}`, { body: FINISHED });
  expect(await save()).toMatchObject({
    jobStatus: "Closed",
    gddate: expect.stringMatching(/^2025-04-02/),
    engineer: { engineername: "Ravi Das" },
  });
});

test("an import's preview shows the GD date that cancelling will empty", async ({ page, server }) => {
  await addCall(server, 6, FINISHED);
  await signIn(page);
  await page.goto("/admin/manage-calldetails", { waitUntil: "networkidle" });
  await pickFile(
    page,
    csv("dump.csv", [
      "Call Number,Call Date,Brand,Customer Name,Mobile,Product,Warranty,Service Type,Status,GD Date",
      "C-6,2025-04-01,Voltas,Asha Banerjee,9000000006,Split AC,AMC,Breakdown,Cancelled,2025-04-02",
    ]),
  );
  await choose(page, "Known calls", "Update them");
  await page.getByRole("checkbox", { name: "Accept all of C-6" }).click();
  await expect(page.getByRole("region", { name: "Changes", exact: true })).toContainText(
    "2 Apr 2025 → Empty",
  );
});
