import { eq } from "drizzle-orm";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { admins } from "@/db/schema/accounts";
import { hashPassword } from "@/lib/directory/accounts/passwords";
import { ADMIN, EVERYONE } from "@/lib/platform/access/actor";
import { api, requestApi } from "@/lib/testing/api";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor } from "@/lib/testing/records";
import { endpoint } from "./endpoint";
import { router } from "./router";

vi.mock("node:crypto", async (original) =>
  (await import("@/lib/testing/quick-passwords")).withQuickScrypt(await original()),
);

withDatabase();

test("health needs no token, and a trailing slash no redirect", async () => {
  expect(await api(null, "GET health/")).toEqual({ status: 200, body: { status: "ok" } });
});

test("an unknown route and a wrong method are answered in JSON", async () => {
  for (const path of ["", "calldetails", "calldetails/get/1/2", "%E0%A4"]) {
    expect(await api(null, `GET ${path}`)).toEqual({
      status: 404,
      body: { error: "There is no such route" },
    });
  }
  const response = await requestApi(null, "PATCH calldetails/update/1");
  expect([response.status, response.headers.get("allow")]).toEqual([405, "PUT"]);
  expect(await response.json()).toEqual({ error: "This route takes only PUT" });
});

describe("admin/login", () => {
  const password = "monsoon ladder 42";
  const anAdmin = async () =>
    anActor("admin", {
      name: "Meera",
      email: "meera@example.com",
      passwordHash: await hashPassword(password),
    });
  const logIn = (body) =>
    api(null, "POST admin/login", { emailOrPhone: "Meera@example.com", password, ...body });

  test("gives a token that works until the admin is disabled", async () => {
    const { id } = await anAdmin();
    const { status, body } = await logIn();
    expect([status, body.name]).toEqual([200, "Meera"]);
    const list = (token) => api(null, "GET calldetails/get", undefined, { authorization: `Bearer ${token}` });
    expect((await list(body.token)).status).toBe(200);
    expect((await list(`${body.token}x`)).status).toBe(401);
    await (await testDb()).update(admins).set({ active: false }).where(eq(admins.id, id));
    expect(await list(body.token)).toEqual({ status: 401, body: { error: "You are not logged in" } });
  });

  test("refuses a wrong password, and throttles a run of them", async () => {
    await anAdmin();
    let reply = await logIn({ password: "wrong" });
    expect(reply).toEqual({ status: 401, body: { message: "Invalid credentials" } });
    for (let tries = 0; tries < 30 && reply.status === 401; tries++)
      reply = await logIn({ password: "wrong" });
    expect(reply).toEqual({ status: 429, body: { message: expect.stringMatching(/try again/i) } });
  });

  test("names what is missing, and takes odd text as a wrong login", async () => {
    expect((await api(null, "POST admin/login", {})).body).toEqual({
      error: { emailOrPhone: "Email or phone is required.", password: "Password is required." },
    });
    for (const emailOrPhone of ["a\0b@example.com", "\ud800", "x".repeat(1000)]) {
      expect((await logIn({ emailOrPhone })).status).toBe(401);
    }
    expect((await logIn({ emailOrPhone: "x".repeat(1001) })).body).toEqual({
      error: { emailOrPhone: "Must be at most 1,000 characters" },
    });
  });
});

describe("a body", () => {
  const endless = () => new ReadableStream({ pull: (body) => body.enqueue(new Uint8Array(65_536)) });

  test.each([
    ["", "The body is empty. Send a JSON object."],
    ['{"remarks":', "The body is not valid JSON in UTF-8"],
    [new Uint8Array([0x22, 0xff, 0x22]), "The body is not valid JSON in UTF-8"],
    ["null", "The body must be a JSON object"],
    ["[]", "The body must be a JSON object"],
    [new FormData(), "Send the body as JSON"],
  ])("%j is refused", async (body, error) => {
    expect(await api(null, "POST admin/login", body)).toEqual({ status: 400, body: { error } });
  });

  test("is cut off at the limit though it declares no length", async () => {
    expect(await api(null, "POST admin/login", endless())).toEqual({
      status: 413,
      body: { error: "The request is larger than the limit of 1 MB" },
    });
  });

  test("is not looked at until the caller is allowed", async () => {
    const leader = await anActor("teamLeader");
    const guessable = await anActor("admin", { mustChangePassword: true });
    expect((await api(null, "PUT calldetails/part2/x", endless())).status).toBe(401);
    expect((await api(leader, "PUT calldetails/part2/x", endless())).status).toBe(403);
    expect((await api(guessable, "PUT calldetails/part2/x", endless())).status).toBe(403);
  });
});

describe("a table of routes", () => {
  const common = { summary: "", roles: EVERYONE, reply: z.unknown() };
  const handle = router([
    endpoint({ ...common, method: "GET", path: "things/{id}", roles: ADMIN, handle: async ({ ids }) => ids }),
    endpoint({ ...common, method: "GET", path: "things/mine", handle: async () => "mine" }),
    endpoint({
      ...common,
      method: "POST",
      path: "things",
      accepts: { multipart: 2_000_000 },
      body: z.object({ file: z.file(), tag: z.array(z.string()) }),
      handle: async ({ body }) => [await body.file.text(), body.tag],
    }),
  ]);
  const post = (body, headers) =>
    handle(new Request("http://localhost/api/things", { method: "POST", body, headers }));

  test("prefers a word to an id", async () => {
    expect(await (await handle(new Request("http://localhost/api/things/mine"))).json()).toBe("mine");
  });

  test("reads multipart within its limit", async () => {
    const form = new FormData();
    form.append("file", new File(["नमस्ते"], "a.csv"));
    form.append("tag", "a");
    form.append("tag", "b");
    expect(await (await post(form)).json()).toEqual(["नमस्ते", ["a", "b"]]);
    form.set("file", new File([new Uint8Array(2_000_000)], "a.csv"));
    expect((await post(form)).status).toBe(413);
    expect((await post("--x\r\nbroken", { "content-type": "multipart/form-data; boundary=x" })).status).toBe(
      400,
    );
    expect((await post("{}")).status).toBe(400);
  });
});
