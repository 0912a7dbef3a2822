import { expect, test } from "vitest";
import { updateUser } from "@/lib/directory/accounts/save-user";
import { DUTIES } from "@/lib/platform/access/duties";
import { createCall } from "@/lib/service/calls/create-call";
import { api, requestApi } from "@/lib/testing/api";
import { withDatabase } from "@/lib/testing/database";
import { anActor, callValues, refusalOf } from "@/lib/testing/records";
import { ENDPOINTS } from "./endpoints";

withDatabase();

test("an admin gives duties, and a token already issued gains and loses them at once", async () => {
  const admin = await anActor("admin");
  const call = await createCall(admin, { values: await callValues() });
  const account = { teamleadername: "Mita Sen", phone: "9012345678", password: "monsoon ledger" };
  const created = await api(admin, "POST teamleader", {
    ...account,
    duties: ["store", "accounts", "cash", "cash"],
  });
  const { teamleaderId, duties } = created.body.teamleader;
  expect(duties).toEqual(["cash", "store", "accounts"]);

  const leader = { role: "teamLeader", id: Number(teamleaderId) };
  const setCharge = () => api(leader, `PUT calldetails/part2/${call.id}`, { serviceChange: 350 });
  expect((await setCharge()).body.data.serviceChange).toBe("350.00");
  expect((await api(leader, "GET calldetails/export")).body.data).toMatchObject([
    { serviceChange: "350.00" },
  ]);
  expect((await api(leader, "GET calldetails/get?noCommission=true")).body.totalRecords).toBe(1);

  await api(admin, `PUT teamleader/${teamleaderId}`, { designation: "Accounts" });
  expect((await api(leader, "GET teamleader")).body.duties).toEqual(duties);
  await api(admin, `PUT teamleader/${teamleaderId}`, { duties: ["cash"] });
  expect((await setCharge()).status).toBe(403);
  expect((await api(leader, "GET calldetails/get?noCommission=true")).status).toBe(403);
  expect((await api(leader, `GET calldetails/get/${call.id}`)).body.data).not.toHaveProperty("serviceChange");
  expect((await api(leader, `PUT teamleader/${teamleaderId}`, { duties: DUTIES })).status).toBe(403);
});

test("only a team leader is given duties, and only known ones", async () => {
  const [admin, leader] = [await anActor("admin"), await anActor("teamLeader")];
  for (const duties of [["owner"], "cash", null]) {
    expect(await api(admin, `PUT teamleader/${leader.id}`, { duties })).toEqual({
      status: 400,
      body: { error: { duties: "Must be a list of duties: imports, cash, store, accounts" } },
    });
  }
  const refusal = await refusalOf(updateUser(admin, { role: "admin", id: admin.id, give: ["cash"] }));
  expect(refusal.fields).toHaveProperty("duties");
});

test("two admins' changes to different duties both stand", async () => {
  const admin = await anActor("admin");
  const key = await anActor("teamLeader", { duties: ["store", "accounts"] });
  await Promise.all([
    updateUser(admin, { ...key, duties: undefined, takeAway: ["accounts"] }),
    updateUser(admin, { ...key, duties: undefined, give: ["imports"] }),
  ]);
  expect((await api(key, "GET teamleader")).body.duties).toEqual(["imports", "store"]);
});

test("each duty opens only the routes that declare it", async () => {
  const closed = ENDPOINTS.filter(({ roles }) => !roles.includes("teamLeader") && !roles.includes("guest"));
  for (const duty of DUTIES) {
    const leader = await anActor("teamLeader", { duties: [duty] });
    const opened = [];
    for (const route of closed) {
      const reply = await requestApi(leader, `${route.method} ${route.path.replace(/\{\w+\}/g, "999999")}`);
      await reply.arrayBuffer();
      if (reply.status !== 403) opened.push(route);
    }
    const names = (routes) => routes.map(({ method, path }) => `${method} ${path}`);
    expect(names(opened)).toEqual(names(closed.filter((route) => route.duty === duty)));
  }
});
