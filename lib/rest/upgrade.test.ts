import fs from "node:fs";
import { expect, test } from "vitest";
import { api } from "@/lib/testing/api";
import { apiBreaks } from "@/lib/testing/upgrade/api-breaks";
import { FIRST_RELEASE_API } from "@/lib/testing/upgrade/centre";

// The file stands for programs that owners already run. If this fails, mend the API, never the file.

const released = JSON.parse(fs.readFileSync(FIRST_RELEASE_API, "utf8"));

test("every route, field and type of the first release is still served", async () => {
  expect(apiBreaks(released, (await api(null, "GET openapi.json")).body)).toEqual([]);
});

function breaksAfter(change) {
  const changed = structuredClone(released);
  const create = changed.paths["/calldetails/create"].post;
  change({
    paths: changed.paths,
    create,
    body: create.requestBody.content["application/json"].schema,
    query: changed.paths["/calldetails/get"].get.parameters,
    call: changed.components.schemas.Call,
  });
  return apiBreaks(released, changed).join("\n");
}

test.each([
  ["GET /health is gone", ({ paths }) => delete paths["/health"]],
  ["closed to team leaders", ({ create }) => (create.description = "For admins.")],
  ["reply 201 application/json is gone", ({ create }) => delete create.responses[201]],
  ["request application/json.iduser is gone", ({ body }) => delete body.properties.iduser],
  ["request application/json.TAT has another type", ({ body }) => (body.properties.TAT.type = "number")],
  ["request application/json.pincode is required", ({ body }) => (body.required = ["pincode"])],
  ["sortBy has another type", ({ query }) => query.find(({ name }) => name === "sortBy").schema.enum.pop()],
  ["data[].serviceChange is gone", ({ call }) => delete call.properties.serviceChange],
  ["data.customerName is not always sent", ({ call }) => (call.required = [])],
  ["data.version has another type", ({ call }) => (call.properties.version = { type: "string" })],
])("the comparison notices: %s", (named, change) => {
  expect(breaksAfter(change)).toContain(named);
});

test("new routes, fields and accepted values break nothing", () => {
  const grow = ({ paths, body, query, call }) => {
    paths["/v1/cash"] = paths["/health"];
    body.properties.pincode = call.properties.pincode = { type: "string" };
    call.required.push("pincode");
    query.find(({ name }) => name === "sortBy").schema.enum.push("dueAt");
  };
  expect(breaksAfter(grow)).toBe("");
});
