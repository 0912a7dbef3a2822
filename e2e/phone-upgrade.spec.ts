import { addMasters, expectAllSent, giveJob, hire, PASSWORD } from "./support/engineer";
import { expect, PHONE, signIn, test, withServer } from "./support/test";

const RAVI = "9830000001";

withServer();
test.use({ viewport: PHONE });

test("the first release's kept list and unsent draft arrive by themselves, once", async ({
  page,
  server,
}) => {
  const raviId = await hire(server, "Ravi Das", RAVI);
  await addMasters(server);
  await giveJob(server, raviId, "Dev Shah", { remarks: "Leaking" });
  const stored = async () => (await server.api("GET", "calldetails/get/1")).body.data;
  await signIn(page, { role: "engineer", login: RAVI, password: PASSWORD });
  await page.goto("/api/health");
  await page.evaluate(async (id) => {
    const job = {
      ...{
        id: 1,
        callNumber: "C-5",
        customerName: "Dev Shah",
        contactNumber: "9000000005",
        due: "2025-06-04",
      },
      ...{ closed: false, jobStatusId: 2, status: "Engineer Assigned", collected: null, remarks: "Leaking" },
      ...{ brand: "Voltas", product: "Split AC", warranty: "Out of Warranty", media: [], earlierVisits: [] },
    };
    const statuses = [{ id: 4, name: "Closed", closesCall: true }];
    const list = {
      engineer: { id, name: "Ravi Das" },
      today: "2025-06-04",
      timeZone: "Asia/Kolkata",
      jobs: [job],
      statuses,
    };
    localStorage.setItem(
      "callbook.jobs",
      JSON.stringify({ ...list, loadedAt: "2025-06-04T05:00:00.000Z", collectedToday: "0.00" }),
    );
    const file = new File([await (await fetch("/icons/192.png")).blob()], "photo-1.png", {
      type: "image/png",
    });
    const draft = {
      job,
      changes: { collected: "800", remarks: "Leak sealed", jobStatusId: "4" },
      loaded: { collected: "", remarks: "Leaking", jobStatusId: "2" },
      photos: [{ file, storedId: "00000000-0000-4000-8000-000000000000" }],
      failure: "No signal",
    };
    const opening = indexedDB.open("callbook-engineer");
    opening.onupgradeneeded = () => opening.result.createObjectStore("drafts").put(draft, [id, 1]);
    await new Promise((done) => opening.addEventListener("success", done));
  }, Number(raviId));
  // An earlier try had brought the amount.
  await page.request.put("/engineer/save", { data: { id: 1, changes: { collected: "800" } } });
  expect((await stored()).receivefromEngineer).toBe("800.00");

  await page.route(/engineer\/events|myJobs/, (route) => route.abort());
  await page.goto("/engineer");
  await expect(page.getByRole("region", { name: "Done" })).toContainText(/Dev Shah.*₹800.00/);
  await page.unrouteAll();
  await page.reload();
  await expectAllSent(page);
  expect(await stored()).toMatchObject({
    remarks: "Leak sealed",
    receivefromEngineer: "800.00",
    jobStatus: "Closed",
    service_images: [expect.anything()],
  });
});
