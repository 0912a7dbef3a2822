import { field, fillCall, submitCall } from "./support/call-form";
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
