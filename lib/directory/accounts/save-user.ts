import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import { ADMIN } from "@/lib/platform/access/actor";
import { orEmpty, phoneInput, textInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { SHORT_TEXT } from "@/lib/values/text";
import { changeDuties, dutiesInput } from "./change-duties";
import { assignedPasswordInput, changedCredentialValues, credentialValues } from "./credential-values";
import { keepAnActiveAdmin } from "./last-admin";
import { ACCOUNT_TABLES } from "./tables";
import { readUser, type User, userKeyInput, userNotFound, userRoleInput } from "./user";

const PHONE_FAULT = "Mobile number must be exactly 10 digits";

export const userPhoneInput = phoneInput(PHONE_FAULT);

const emailInput = textInput(SHORT_TEXT)
  .transform((email) => email.toLowerCase())
  .refine((email) => z.regexes.html5Email.test(email), "Enter an email address such as name@example.com");

export const userDetailsInput = z.object({
  name: textInput(SHORT_TEXT),
  phone: orEmpty(userPhoneInput).optional(),
  email: orEmpty(emailInput).optional(),
  designation: orEmpty(textInput(SHORT_TEXT)).optional(),
  active: z.boolean("Must be true or false").optional(),
  duties: dutiesInput.optional(),
});

const taken = (field: string, message: string) => (): Refusal => Refusal.onField("conflict", field, message);

const constraints = {
  admins_phone_unique: taken("phone", "Another admin has this mobile number"),
  admins_email_unique: taken("email", "Another admin has this email"),
  admins_phone_or_email: taken("phone", "Email or phone is required."),
  team_leaders_phone_unique: taken("phone", "Another team leader has this mobile number"),
};

function checkLogin({ role, phone, email }: Pick<User, "role" | "phone" | "email">): void {
  if (role !== "admin" && email) throw Refusal.onField("invalid", "email", "Only admins have an email");
  if (phone || email) return;
  throw Refusal.onField("invalid", "phone", role === "admin" ? "Email or phone is required." : PHONE_FAULT);
}

export const createUser = command({
  roles: ADMIN,
  keyedAs: "createUser",
  input: userDetailsInput.extend({ role: userRoleInput, password: assignedPasswordInput }),
  constraints,
  async run({
    db,
    input: { role, password, phone = null, email = null, duties, ...details },
  }): Promise<User> {
    checkLogin({ role, phone, email });
    const table = ACCOUNT_TABLES[role];
    const credentials = await credentialValues(password, { name: details.name, phone });
    const [created] = await db
      .insert(table)
      .values({ ...details, ...credentials, phone, ...(email && { email }) })
      .returning({ id: table.id });
    if (!created) throw new Error("The user was not stored");
    await changeDuties(db, { role, id: created.id }, { duties });
    return readUser(db, { role, id: created.id });
  },
});

/**
 * Changes only what is sent. A blank password keeps the old one. `duties` replaces them all, while `give` and
 * `takeAway` leave the others alone, so that a stale form cannot hand back one that another admin took away.
 */
export const updateUser = command({
  roles: ADMIN,
  input: userDetailsInput.partial().extend({
    ...userKeyInput.shape,
    password: assignedPasswordInput.nullish(),
    give: dutiesInput.optional(),
    takeAway: dutiesInput.optional(),
  }),
  constraints,
  async run({ db, input: { role, id, password, duties, give, takeAway, ...changes } }): Promise<User> {
    const table = ACCOUNT_TABLES[role];
    const before = await readUser(db, { role, id });
    const { name = before.name, phone = before.phone, email = before.email } = changes;
    checkLogin({ role, phone, email });
    await changeDuties(db, { role, id }, { duties, give, takeAway });
    const values = {
      ...changes,
      email: role === "admin" ? changes.email : undefined,
      // Enabling the account again must not bring its old sessions back.
      ...(changes.active === false && { credentialVersion: sql`${table.credentialVersion} + 1` }),
      ...(await changedCredentialValues(table, password, { name, phone })),
    };
    if (Object.values(values).every((value) => value === undefined)) return readUser(db, { role, id });
    if (role === "admin" && changes.active === false) await keepAnActiveAdmin(db, id);
    const [updated] = await db.update(table).set(values).where(eq(table.id, id)).returning({ id: table.id });
    if (!updated) throw userNotFound();
    return readUser(db, { role, id });
  },
});
