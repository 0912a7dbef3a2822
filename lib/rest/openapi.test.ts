import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, test } from "vitest";
import { api } from "@/lib/testing/api";
import { ENDPOINTS } from "./endpoints";

const { status, body: description } = await api(null, "GET openapi.json");
const { paths, components } = description;

test("anyone gets valid OpenAPI 3.1 that has every route once", async () => {
  const validator = new Validator();
  expect(status).toBe(200);
  expect(await validator.validate(structuredClone(description))).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
  const ids = ENDPOINTS.map(({ method, path }) => paths[`/${path}`][method.toLowerCase()].operationId);
  expect(new Set(ids).size).toBe(ENDPOINTS.length);
});

test("it describes tokens, inputs, replies and errors", () => {
  const schemaOf = (part) => part.content["application/json"].schema;
  const create = paths["/teamleader"].post;
  expect(create.security).toEqual([{ bearer: [] }]);
  expect(paths["/teamleader/login"].post.security).toEqual([]);
  expect(schemaOf(create.requestBody).required.toSorted()).toEqual(["password", "phone", "teamleadername"]);
  expect(schemaOf(create.responses[201]).properties.teamleader.$ref).toBe("#/components/schemas/TeamLeader");
  expect(schemaOf(create.responses[409]).$ref).toBe("#/components/schemas/Error");
  expect(components.schemas.Call.required).toContain("contactNumber");
  expect(paths["/calldetails/get"].get.parameters).toContainEqual(
    expect.objectContaining({ name: "sortBy", schema: { type: "string", enum: ["gddate", "visitdate"] } }),
  );
  const upload = paths["/calldetails/uploadexcel"].post.requestBody.content;
  expect(upload["multipart/form-data"].schema.properties.file.format).toBe("binary");
});
