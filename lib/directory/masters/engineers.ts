import { sql } from "drizzle-orm";
import { z } from "zod";
import { engineers } from "@/db/schema/masters";
import {
  assignedPasswordInput,
  changedCredentialValues,
  credentialValues,
} from "@/lib/directory/accounts/credential-values";
import { ADMIN } from "@/lib/platform/access/actor";
import { idInput, orEmpty, phoneInput, textInput } from "@/lib/platform/access/inputs";
import { procedure, transactAs } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { SHORT_TEXT } from "@/lib/values/text";
import { ENGINEER_PHONE_MESSAGE, type Master } from "./master";
import { claimName, nameInput } from "./names";
import { findMaster } from "./records";
import { changeMaster, switchInput } from "./update-master";

// Procedures, so that no transaction stays open while a password is hashed.

export const engineerDetails = z.object({
  name: nameInput,
  phone: phoneInput(ENGINEER_PHONE_MESSAGE),
  city: orEmpty(textInput(SHORT_TEXT)).optional(),
});

const constraints = {
  engineers_phone_unique: (): Refusal =>
    Refusal.onField("conflict", "phone", "Another engineer has this mobile number"),
};

export const createEngineer = procedure({
  roles: ADMIN,
  keyedAs: "createEngineer",
  input: engineerDetails.extend({ password: assignedPasswordInput }),
  constraints,
  async run({ db, actor, input: { password, ...values } }): Promise<Master> {
    const credentials = await credentialValues(password, values);
    return transactAs(db, actor, async (tx) => {
      const [created] = await tx
        .insert(engineers)
        .values({ ...values, ...credentials })
        .returning({ id: engineers.id });
      await claimName(tx, "engineer", values.name);
      return findMaster(tx, "engineer", created?.id ?? 0);
    });
  },
});

/** A blank password keeps the present one. */
export const updateEngineer = procedure({
  roles: ADMIN,
  input: engineerDetails
    .partial()
    .extend({ id: idInput, active: switchInput, password: assignedPasswordInput.trim().nullish() }),
  constraints,
  async run({ db, actor, input: { id, password, ...changes } }): Promise<Master> {
    const before = await findMaster(db, "engineer", id);
    const owner = { name: changes.name ?? before.name, phone: changes.phone ?? before.phone ?? null };
    const credentials = await changedCredentialValues(engineers, password, owner);
    // Otherwise, enabling the engineer again would revive the sessions on their old phones.
    const signOut = changes.active === false && {
      credentialVersion: sql`${engineers.credentialVersion} + 1`,
    };
    return transactAs(db, actor, (tx) =>
      changeMaster(tx, "engineer", id, { ...changes, ...credentials, ...signOut }),
    );
  },
});
