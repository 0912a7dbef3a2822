import { eq, type SQL, sql } from "drizzle-orm";
import { admins } from "@/db/schema/accounts";
import type { AccountRole } from "@/lib/platform/access/actor";
import { normalisePhone } from "@/lib/values/phone";
import { cleanText } from "@/lib/values/text";
import { ACCOUNT_TABLES } from "./tables";

/** One spelling for all the ways to type a mobile number or an email. */
export function normaliseLogin(typed: string): string {
  return normalisePhone(typed) ?? cleanText(typed.replaceAll("\0", " ")).toLowerCase();
}

export function hasLogin(role: AccountRole, login: string): SQL {
  return role === "admin" && login.includes("@")
    ? sql`lower(${admins.email}) = ${login}`
    : eq(ACCOUNT_TABLES[role].phone, login);
}
