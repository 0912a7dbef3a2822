import { z } from "zod";
import { ADMIN, STAFF } from "@/lib/platform/access/actor";
import { rawInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { normaliseLogin } from "./login";
import { readUser, selectUsers, type User, userKeyInput, userRoleInput } from "./user";

/** Admins, then team leaders, each by name. A centre has tens of them, so they are read whole. */
export const listUsers = query({
  roles: ADMIN,
  input: z.object({
    role: userRoleInput.optional(),
    search: rawInput().transform(normaliseLogin).default(""),
  }),
  async run({ db, input: { role, search } }): Promise<User[]> {
    const lists = await Promise.all((role ? [role] : STAFF).map((each) => selectUsers(db, each)));
    return lists
      .flat()
      .filter(({ name, phone, email, designation, duties }) =>
        [name, phone, email, designation, ...duties].some((text) => text?.toLowerCase().includes(search)),
      );
  },
});

export const getUser = query({
  roles: STAFF,
  input: userKeyInput,
  async run({ db, actor, input }): Promise<User> {
    const isOwn = input.role === actor.role && input.id === actor.id;
    if (actor.role !== "admin" && !isOwn)
      throw new Refusal("forbidden", "You can read only your own account");
    return readUser(db, input);
  },
});
