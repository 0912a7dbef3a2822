import { beforeEach, expect, test, vi } from "vitest";
import type { SignedIn } from "@/lib/platform/access/actor";
import { api } from "@/lib/testing/api";
import { withDatabase } from "@/lib/testing/database";
import { anActor } from "@/lib/testing/records";

vi.mock("node:crypto", async (original) =>
  (await import("@/lib/testing/quick-passwords")).withQuickScrypt(await original()),
);

withDatabase();

let admin: SignedIn;
let leader: SignedIn;
beforeEach(async () => {
  admin = await anActor("admin");
  leader = await anActor("teamLeader");
});

const phone = "9012345678";
const password = "monsoon ledger";
const withToken = (token, line, body?) => api(null, line, body, { authorization: `Bearer ${token}` });

test.each([
  { path: "users", key: "user", id: "userId", name: "name", login: "admin/login", extra: { email: null } },
  {
    path: "teamleader",
    key: "teamleader",
    id: "teamleaderId",
    name: "teamleadername",
    login: "teamleader/login",
    extra: { duties: [] },
  },
])("$path are added, listed, edited, toggled and deleted", async ({ path, key, id, name, login, extra }) => {
  const sent = { [name]: "Mita Sen", phone, designation: "North Desk", activeState: "Active" };
  const created = await api(admin, `POST ${path}`, { ...sent, password });
  const record = created.body[key];
  expect(created.status).toBe(201);
  expect(record).toEqual({ ...sent, ...extra, [id]: expect.any(String) });
  expect((await api(admin, `GET ${path}/`)).body).toContainEqual(record);
  expect(await api(admin, `POST ${path}`, { ...sent, password })).toMatchObject({ status: 409 });
  expect(await api(admin, `POST ${path}`, { phone: "123" })).toEqual({
    status: 400,
    body: {
      error: {
        [name]: "This field is required",
        phone: "Mobile number must be exactly 10 digits",
        password: "Please enter a password.",
      },
    },
  });

  const put = (body) => api(admin, `PUT ${path}/${record[id]}`, body);
  const signIn = () => api(null, `POST ${login}`, { emailOrPhone: phone, phone, password });
  expect((await put({})).body[key]).toEqual(record);
  expect((await put({ ...record, [name]: "Mita Roy", password: "" })).body[key]).toEqual({
    ...record,
    [name]: "Mita Roy",
  });
  const { token } = (await signIn()).body;
  expect((await withToken(token, `GET ${path}`)).status).toBe(200);
  expect((await put({ activeState: "Off" })).status).toBe(400);
  expect((await put({ activeState: "Disable" })).body[key]).toMatchObject({ phone, activeState: "Disable" });
  expect(await signIn()).toEqual({ status: 401, body: { message: "Invalid credentials" } });
  await put({ activeState: "Active" });
  expect((await withToken(token, `GET ${path}`)).status).toBe(401);

  expect((await api(admin, `DELETE ${path}/delete/${record[id]}`)).status).toBe(200);
  expect((await api(admin, `DELETE ${path}/delete/${record[id]}`)).status).toBe(404);
  expect((await put({ activeState: "Active" })).status).toBe(404);
});

test("each role reads its own account, and a team leader no other", async () => {
  const other = await anActor("teamLeader");
  expect((await api(admin, "GET users/me")).body.userId).toBe(String(admin.id));
  expect((await api(leader, "GET teamleader")).body.teamleaderId).toBe(String(leader.id));
  expect((await api(leader, `GET teamleader/${leader.id}`)).body.teamleadername).toBe(leader.name);
  expect((await api(admin, `GET teamleader/${other.id}`)).body.teamleadername).toBe(other.name);
  expect((await api(leader, `GET teamleader/${other.id}`)).status).toBe(403);
});

test("only admins manage users", async () => {
  const engineer = await anActor("engineer");
  const writes = ["users", "teamleader"].flatMap((path) => [
    `POST ${path}`,
    `PUT ${path}/${leader.id}`,
    `DELETE ${path}/delete/${leader.id}`,
  ]);
  for (const line of ["GET users", "GET users/me", ...writes]) {
    const replies = await Promise.all([null, leader, engineer].map((actor) => api(actor, line)));
    expect(
      replies.map(({ status }) => status),
      line,
    ).toEqual([401, 403, 403]);
  }
});

test("a generated password opens nothing but the route that replaces it", async () => {
  const generated = "Mita@90#12";
  const created = await api(admin, "POST teamleader", { teamleadername: "Mita", phone, password: generated });
  const { token, ...login } = (await api(null, "POST teamleader/login", { phone, password: generated })).body;
  const { teamleaderId } = created.body.teamleader;
  expect(login).toEqual({ name: "Mita", role: "TeamLeader", teamleaderId, mustChangePassword: true });
  expect(await withToken(token, "GET calldetails/get")).toEqual({
    status: 403,
    body: { error: expect.stringContaining("Choose a new password first") },
  });

  const changed = await withToken(token, "PUT password", {
    currentPassword: generated,
    newPassword: password,
  });
  expect((await withToken(changed.body.token, "GET calldetails/get")).status).toBe(200);
  expect((await withToken(token, "GET calldetails/get")).status).toBe(401);
});

test("a team leader's login names what is missing", async () => {
  expect((await api(null, "POST teamleader/login", {})).body).toEqual({
    error: { phone: "Mobile number is required.", password: "Password is required." },
  });
});
