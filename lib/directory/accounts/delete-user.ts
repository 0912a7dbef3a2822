import { eq } from "drizzle-orm";
import { calls } from "@/db/schema/calls";
import { ADMIN } from "@/lib/platform/access/actor";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { countOf } from "@/lib/values/text";
import { keepAnActiveAdmin } from "./last-admin";
import { ACCOUNT_TABLES } from "./tables";
import { readUser, userKeyInput } from "./user";

export const deleteUser = command({
  roles: ADMIN,
  input: userKeyInput,
  constraints: {
    calls_team_leader_id_team_leaders_id_fk: () =>
      new Refusal("conflict", "This team leader has just added a call. Disable the account instead."),
  },
  async run({ db, input: { role, id } }): Promise<void> {
    const { name, active } = await readUser(db, { role, id });
    if (role === "admin") await keepAnActiveAdmin(db, id);
    // Calls in the bin count too, since they can be restored.
    const added = role === "teamLeader" ? await db.$count(calls, eq(calls.teamLeaderId, id)) : 0;
    if (added > 0) {
      const advice = active ? " Disable the account instead." : "";
      throw new Refusal(
        "conflict",
        `${name} is on ${countOf(added, "call")} and cannot be deleted.${advice}`,
      );
    }
    await db.delete(ACCOUNT_TABLES[role]).where(eq(ACCOUNT_TABLES[role].id, id));
  },
});
