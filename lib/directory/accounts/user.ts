import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { admins } from "@/db/schema/accounts";
import { STAFF } from "@/lib/platform/access/actor";
import type { Duty } from "@/lib/platform/access/duties";
import { byId } from "@/lib/platform/access/inputs";
import { Refusal } from "@/lib/platform/access/refusal";
import { ACCOUNT_TABLES, dutiesColumn } from "./tables";

export type UserRole = (typeof STAFF)[number];

/** An admin or a team leader. Each role counts its own ids. */
export type User = {
  role: UserRole;
  id: number;
  name: string;
  phone: string | null;
  email: string | null;
  designation: string | null;
  active: boolean;
  mustChangePassword: boolean;
  /** Those given to a team leader. An admin needs none. */
  duties: Duty[];
};

export const userRoleInput = z.enum(STAFF, "Must be admin or teamLeader");
export const userKeyInput = byId.extend({ role: userRoleInput });

export function userNotFound(): Refusal {
  return new Refusal("notFound", "This user does not exist, or has been deleted");
}

/** Never reads the password hash. */
export async function selectUsers(db: Db, role: UserRole, condition?: SQL): Promise<User[]> {
  const table = ACCOUNT_TABLES[role];
  const { id, name, phone, designation, active, mustChangePassword } = table;
  const email = sql<string | null>`${role === "admin" ? admins.email : sql`null`}`;
  const rows = await db
    .select({ id, name, phone, email, designation, active, mustChangePassword, duties: dutiesColumn(role) })
    .from(table)
    .where(condition)
    .orderBy(sql`lower(${name})`, id);
  return rows.map((row) => ({ role, ...row }));
}

export async function readUser(db: Db, { role, id }: Pick<User, "role" | "id">): Promise<User> {
  const [user] = await selectUsers(db, role, sql`${ACCOUNT_TABLES[role].id} = ${id}`);
  if (!user) throw userNotFound();
  return user;
}
