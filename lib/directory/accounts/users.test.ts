import { expect, test, vi } from "vitest";
import { createCall } from "@/lib/service/calls/create-call";
import { withDatabase } from "@/lib/testing/database";
import { anActor, callValues, refusalOf } from "@/lib/testing/records";
import { changeOwnPassword } from "./change-password";
import { actorFromCredential } from "./credentials";
import { deleteUser } from "./delete-user";
import { listUsers } from "./list-users";
import { hashPassword } from "./passwords";
import { createUser, updateUser } from "./save-user";

vi.mock("node:crypto", async (original) =>
  (await import("@/lib/testing/quick-passwords")).withQuickScrypt(await original()),
);

withDatabase();

const password = "monsoon ledger";
const removals = {
  disabled: (actor, id) => updateUser(actor, { role: "admin", id, active: false }),
  deleted: (actor, id) => deleteUser(actor, { role: "admin", id }),
};

test.each(Object.entries(removals))(
  "the last active admin cannot be %s, even in a race",
  async (_, remove) => {
    await anActor("admin", { active: false });
    let survivor = await anActor("admin");
    expect((await refusalOf(remove(survivor, survivor.id))).message).toContain("last active admin");

    for (let round = 0; round < 10; round++) {
      const rival = await anActor("admin");
      await Promise.allSettled([remove(survivor, rival.id), remove(rival, survivor.id)]);
      const active = (await listUsers(rival, {})).filter((user) => user.active);
      expect(active).toHaveLength(1);
      if (active[0].id === rival.id) survivor = rival;
    }
  },
);

test("a team leader whom a call refers to cannot be deleted", async () => {
  const [admin, leader] = [await anActor("admin"), await anActor("teamLeader", { name: "Mita" })];
  await createCall(leader, { values: await callValues() });
  expect((await refusalOf(deleteUser(admin, { role: "teamLeader", id: leader.id }))).message).toBe(
    "Mita is on 1 call and cannot be deleted. Disable the account instead.",
  );
});

test("a short password is accepted only when it is the generated one", async () => {
  const admin = await anActor("admin");
  const values = { role: "teamLeader", name: "O", phone: "9830012345" } as const;
  expect((await refusalOf(createUser(admin, { ...values, password: "O@98#3x" }))).fields).toEqual({
    password: "Use at least 8 characters.",
  });
  const { role, id, mustChangePassword } = await createUser(admin, { ...values, password: "O@98#30" });
  expect(mustChangePassword).toBe(true);
  expect((await updateUser(admin, { role, id, password: " " })).mustChangePassword).toBe(true);
  expect((await updateUser(admin, { role, id, password })).mustChangePassword).toBe(false);
});

test("an admin needs a phone or an email, and no other admin's", async () => {
  const admin = await anActor("admin", { email: "owner@example.com" });
  const values = { role: "admin", name: "Second", password } as const;
  expect((await refusalOf(createUser(admin, values))).fields).toEqual({
    phone: "Email or phone is required.",
  });
  expect((await refusalOf(createUser(admin, { ...values, email: "Owner@Example.com" }))).fields).toEqual({
    email: "Another admin has this email",
  });
  const second = await createUser(admin, { ...values, email: "second@example.com" });
  expect((await refusalOf(updateUser(admin, { role: "admin", id: second.id, email: "" }))).kind).toBe(
    "invalid",
  );
  expect(await listUsers(admin, { search: " SECOND@" })).toEqual([second]);
});

test("an engineer replaces a generated password, which ends the earlier sessions", async () => {
  const currentPassword = "Ravi@98#30";
  const stored = {
    name: "Ravi",
    passwordHash: await hashPassword(currentPassword),
    mustChangePassword: true,
  };
  const engineer = { ...(await anActor("engineer", stored)), mustChangePassword: true };
  const guessable = await refusalOf(
    changeOwnPassword(engineer, { currentPassword, newPassword: "ravi@11#22" }),
  );
  expect(guessable.fields?.newPassword).toContain("can be guessed");

  const credential = await changeOwnPassword(engineer, { currentPassword, newPassword: password });
  expect(await actorFromCredential(credential)).toEqual({ ...engineer, mustChangePassword: false });
  expect((await actorFromCredential({ ...credential, credentialVersion: 1 })).role).toBe("guest");
});

test("five wrong current passwords hold up even the right one", async () => {
  const leader = await anActor("teamLeader", { passwordHash: await hashPassword(password) });
  const attempt = (currentPassword) =>
    refusalOf(changeOwnPassword(leader, { currentPassword, newPassword: "another one" }));
  for (let count = 0; count < 5; count++) expect((await attempt("wrong")).kind).toBe("invalid");
  expect((await attempt(password)).kind).toBe("throttled");
});
