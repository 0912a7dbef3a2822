import { expect, test } from "vitest";
import { createCall } from "@/lib/service/calls/create-call";
import { api } from "@/lib/testing/api";
import { withDatabase } from "@/lib/testing/database";
import { anActor, callValues } from "@/lib/testing/records";

withDatabase();

const ENGINEER = { engineerMobilenumber: "9830012345", engineerCity: "Howrah", password: "quiet compressor" };

test.each([
  ["brandsadd", "brandname", "brandId", "newBrand", {}],
  ["productsadd", "productname", "productId", "newProduct", {}],
  ["warrantytype", "warrantytype", "warrantyId", "newWarranty", {}],
  ["servicetype", "servicetype", "serviceId", "newService", {}],
  ["jobstatus", "jobstatusName", "jobstatusId", "newJobStatus", {}],
  ["enginnerdetails", "engineername", "engineerId", "newEngineer", ENGINEER],
])(
  "%s: an admin changes the list and a team leader only reads it",
  async (base, name, idKey, createdKey, rest) => {
    const [admin, leader] = [await anActor("admin"), await anActor("teamLeader")];
    const create = (text) => api(admin, `POST ${base}/create`, { ...rest, [name]: text });
    const created = await create(" Frist ");
    expect(created).toMatchObject({
      status: 201,
      body: { [createdKey]: { [name]: "Frist", activeState: "Active" } },
    });
    expect(await create("")).toEqual({ status: 400, body: { error: { [name]: "This field is required" } } });
    expect((await create("FRIST")).status).toBe(409);

    const id = created.body[createdKey][idKey];
    const [update, remove] = [`PUT ${base}/update/${id}`, `DELETE ${base}/delete/${id}`];
    for (const line of [`POST ${base}/create`, update, remove]) {
      expect((await api(null, line, {})).status).toBe(401);
      expect((await api(leader, line, {})).status).toBe(403);
    }
    expect((await api(null, `GET ${base}/get`)).status).toBe(401);
    expect((await api(await anActor("engineer"), `GET ${base}/get`)).status).toBe(403);

    expect((await api(admin, update, { activeState: "Off" })).status).toBe(400);
    for (const body of [{ activeState: "Disable" }, { [name]: "First" }, {}]) {
      expect((await api(admin, update, body)).status).toBe(200);
    }
    const list = (await api(leader, `GET ${base}/get`)).body;
    expect(list).toContainEqual({ ...created.body[createdKey], [name]: "First", activeState: "Disable" });
    expect(JSON.stringify(list)).not.toMatch(/password|scrypt/i);

    expect((await api(admin, remove)).status).toBe(200);
    expect((await api(admin, remove)).status).toBe(404);
    expect((await api(admin, update, {})).status).toBe(404);
  },
);

test("an engineer's refusals name the API's fields, and the calls that block a delete", async () => {
  const admin = await anActor("admin");
  const { id } = await anActor("engineer", { phone: ENGINEER.engineerMobilenumber });
  const refusal = async (changes) =>
    (await api(admin, "POST enginnerdetails/create", { ...ENGINEER, engineername: "Ravi", ...changes })).body
      .error;
  expect(await refusal({})).toEqual({ engineerMobilenumber: "Another engineer has this mobile number" });
  expect(await refusal({ engineerMobilenumber: "98300" })).toEqual({
    engineerMobilenumber: "Mobile number must be exactly 10 digits",
  });
  expect(await refusal({ password: "" })).toEqual({ password: "Please enter a password." });

  await createCall(admin, { values: await callValues({ engineerId: id }) });
  expect(await api(admin, `DELETE enginnerdetails/delete/${id}`)).toEqual({
    status: 409,
    body: { error: expect.stringContaining("is on 1 call,") },
  });
});
