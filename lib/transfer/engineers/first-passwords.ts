import { randomInt } from "node:crypto";
import { and, eq, inArray, sql } from "drizzle-orm";
import { z } from "zod";
import { engineers } from "@/db/schema/masters";
import { hashPassword } from "@/lib/directory/accounts/passwords";
import { ADMIN } from "@/lib/platform/access/actor";
import { idInput } from "@/lib/platform/access/inputs";
import { procedure, query, transactAs } from "@/lib/platform/access/operation";
import { ENGINEERS_AT_A_TIME, type EngineerName, type Slip } from "./roster";

// Read off paper and typed on a phone, so no capitals, and nothing like i, l, 1, o or 0.
const LETTERS = "abcdefghjkmnpqrstuvwxyz";
const DIGITS = "23456789";
/** Node has four threads for such work, and sign-ins and files need some. */
const HASHED_AT_ONCE = 2;

type FirstPassword = { password: string; passwordHash: string };

const pick = (characters: string, length: number): string =>
  Array.from({ length }, () => characters[randomInt(characters.length)]).join("");

async function withFirstPassword<Owner>(owner: Owner): Promise<Owner & FirstPassword> {
  const password = pick(LETTERS, 6) + pick(DIGITS, 3);
  return { ...owner, password, passwordHash: await hashPassword(password) };
}

/** Slow: call it outside any transaction. */
export async function withFirstPasswords<Owner>(owners: Owner[]): Promise<(Owner & FirstPassword)[]> {
  const given: (Owner & FirstPassword)[] = [];
  for (let start = 0; start < owners.length; start += HASHED_AT_ONCE) {
    given.push(...(await Promise.all(owners.slice(start, start + HASHED_AT_ONCE).map(withFirstPassword))));
  }
  return given;
}

export const NAMED = { id: engineers.id, name: engineers.name, phone: engineers.phone };

/** The first sign-in makes an engineer choose a password of their own. */
const IS_AWAITED = and(engineers.active, engineers.mustChangePassword);

/** The engineers who still have their first password. */
export const listAwaitedEngineers = query({
  roles: ADMIN,
  input: z.object({}),
  run: ({ db }): Promise<EngineerName[]> =>
    db.select(NAMED).from(engineers).where(IS_AWAITED).orderBy(sql`lower(${engineers.name})`, engineers.id),
});

/** Replaces lost first passwords, but never one that an engineer chose. It has no key, which would store the answer. */
export const renewFirstPasswords = procedure({
  roles: ADMIN,
  input: z.object({ ids: z.array(idInput).max(ENGINEERS_AT_A_TIME) }),
  async run({ db, actor, input: { ids } }): Promise<Slip[]> {
    const awaited = await db
      .select({ id: engineers.id })
      .from(engineers)
      .where(and(inArray(engineers.id, ids), IS_AWAITED))
      .orderBy(engineers.id);
    const renewals = await withFirstPasswords(awaited);
    return transactAs(db, actor, async (tx) => {
      const slips: Slip[] = [];
      for (const { id, password, passwordHash } of renewals) {
        const [renewed] = await tx
          .update(engineers)
          .set({ passwordHash, credentialVersion: sql`${engineers.credentialVersion} + 1` })
          .where(and(eq(engineers.id, id), IS_AWAITED))
          .returning(NAMED);
        if (renewed) slips.push({ ...renewed, password });
      }
      return slips;
    });
  },
});
