import { z } from "zod";
import { assignedPasswordInput } from "@/lib/directory/accounts/credential-values";
import { deleteUser } from "@/lib/directory/accounts/delete-user";
import { getUser, listUsers } from "@/lib/directory/accounts/list-users";
import { createUser, updateUser, userDetailsInput, userPhoneInput } from "@/lib/directory/accounts/save-user";
import type { User, UserRole } from "@/lib/directory/accounts/user";
import { type Actor, ADMIN, type SignedIn } from "@/lib/platform/access/actor";
import { DUTIES } from "@/lib/platform/access/duties";
import { type Endpoint, endpoint } from "./endpoint";
import { activeState, messageReply } from "./wire";

const optionalText = z.string().nullable();

const adminReply = z
  .object({
    userId: z.string(),
    name: z.string(),
    phone: optionalText,
    email: optionalText,
    designation: optionalText,
    activeState,
  })
  .meta({ id: "Admin" });

const teamLeaderReply = z
  .object({
    teamleaderId: z.string(),
    teamleadername: z.string(),
    phone: optionalText,
    designation: optionalText,
    activeState,
    duties: z.array(z.enum(DUTIES)),
  })
  .meta({ id: "TeamLeader" });

function wireDetails({ phone, designation, active }: User) {
  return { phone, designation, activeState: active ? ("Active" as const) : ("Disable" as const) };
}

function wireAdmin(user: User): z.output<typeof adminReply> {
  return { userId: String(user.id), name: user.name, email: user.email, ...wireDetails(user) };
}

function wireTeamLeader(user: User): z.output<typeof teamLeaderReply> {
  return {
    teamleaderId: String(user.id),
    teamleadername: user.name,
    ...wireDetails(user),
    duties: user.duties,
  };
}

const { name, phone, email, designation, duties } = userDetailsInput.shape;
const sharedBody = z.object({
  phone,
  designation,
  password: assignedPasswordInput,
  activeState: activeState.optional(),
});
const adminBody = sharedBody.extend({ name, email });
const teamLeaderBody = sharedBody.extend({ teamleadername: name, phone: userPhoneInput, duties });

type Body = Partial<z.output<typeof adminBody> & Omit<z.output<typeof teamLeaderBody>, "phone">>;

function valuesOf({ teamleadername, activeState, ...body }: Body) {
  return { ...body, name: teamleadername ?? body.name, active: activeState && activeState === "Active" };
}

type Resource = {
  role: UserRole;
  path: "users" | "teamleader";
  noun: string;
  /** The key that holds the record in a write's reply. */
  key: string;
  body: z.ZodObject;
  reply: z.ZodType;
  wire: (user: User) => object;
};

function writeEndpoints({ role, path, noun, key, body, reply, wire }: Resource): Endpoint[] {
  const savedReply = messageReply.extend({ [key]: reply }) as z.ZodType;
  return [
    endpoint({
      method: "POST",
      path,
      summary: `Add ${noun}`,
      roles: createUser.roles,
      body,
      status: 201,
      reply: savedReply,
      async handle({ actor, body }) {
        const { name = "", password = "", ...values } = valuesOf(body);
        const user = await createUser(actor, { ...values, role, name, password });
        return { message: "User Created Successfully", [key]: wire(user) };
      },
    }),
    endpoint({
      method: "PUT",
      path: `${path}/{id}`,
      summary: `Edit, enable or disable ${noun}. A blank password keeps the old one.`,
      roles: updateUser.roles,
      body: body.partial().extend({ password: assignedPasswordInput.nullish() }),
      reply: savedReply,
      async handle({ actor, ids, body }) {
        const user = await updateUser(actor, { ...valuesOf(body as Body), role, ...ids });
        return { message: "User Updated Successfully", [key]: wire(user) };
      },
    }),
    endpoint({
      method: "DELETE",
      path: `${path}/delete/{id}`,
      summary: `Delete ${noun}`,
      roles: deleteUser.roles,
      reply: messageReply,
      async handle({ actor, ids }) {
        await deleteUser(actor, { role, ...ids });
        return { message: "User Deleted Successfully" };
      },
    }),
  ];
}

function ownAccount(actor: Actor, role: UserRole): Promise<User> {
  return getUser(actor, { role, id: (actor as SignedIn).id });
}

export const USER_ENDPOINTS = [
  endpoint({
    method: "GET",
    path: "users",
    summary: "List the admins",
    roles: listUsers.roles,
    reply: z.array(adminReply),
    handle: async ({ actor }) => (await listUsers(actor, { role: "admin" })).map(wireAdmin),
  }),
  endpoint({
    method: "GET",
    path: "users/me",
    summary: "Read the admin whose token this is",
    roles: ADMIN,
    reply: adminReply,
    handle: async ({ actor }) => wireAdmin(await ownAccount(actor, "admin")),
  }),
  ...writeEndpoints({
    role: "admin",
    path: "users",
    noun: "an admin",
    key: "user",
    body: adminBody,
    reply: adminReply,
    wire: wireAdmin,
  }),
  endpoint({
    method: "GET",
    path: "teamleader",
    summary: "List the team leaders for an admin, or read a team leader's own account",
    roles: getUser.roles,
    reply: z.union([z.array(teamLeaderReply), teamLeaderReply]),
    async handle({ actor }) {
      if (actor.role === "teamLeader") return wireTeamLeader(await ownAccount(actor, "teamLeader"));
      return (await listUsers(actor, { role: "teamLeader" })).map(wireTeamLeader);
    },
  }),
  endpoint({
    method: "GET",
    path: "teamleader/{id}",
    summary: "Read one team leader. Team leaders may read only themselves.",
    roles: getUser.roles,
    reply: teamLeaderReply,
    handle: async ({ actor, ids }) => wireTeamLeader(await getUser(actor, { role: "teamLeader", ...ids })),
  }),
  ...writeEndpoints({
    role: "teamLeader",
    path: "teamleader",
    noun: "a team leader",
    key: "teamleader",
    body: teamLeaderBody,
    reply: teamLeaderReply,
    wire: wireTeamLeader,
  }),
];
