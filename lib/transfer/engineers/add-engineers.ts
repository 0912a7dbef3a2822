import { z } from "zod";
import type { Db } from "@/db/connection";
import { engineers } from "@/db/schema/masters";
import { engineerDetails } from "@/lib/directory/masters/engineers";
import { claimName } from "@/lib/directory/masters/names";
import { lockMasterLists } from "@/lib/directory/masters/records";
import { ADMIN } from "@/lib/platform/access/actor";
import { procedure, query, transactAs } from "@/lib/platform/access/operation";
import { NAMED, withFirstPasswords } from "./first-passwords";
import { storeWrittenCoverage, writtenCoverageInput } from "./import-coverage";
import { type CoverageRow, ENGINEERS_AT_A_TIME, type Slip } from "./roster";

/** With those of engineers who were merged away, whom an old list must not bring back. */
async function readKnownMobiles(db: Db): Promise<string[]> {
  const crew = await db.select({ phone: engineers.phone, former: engineers.formerPhones }).from(engineers);
  return crew.flatMap(({ phone, former }) => [phone, ...former]);
}

export const listKnownMobiles = query({
  roles: ADMIN,
  input: z.object({}),
  run: ({ db }): Promise<string[]> => readKnownMobiles(db),
});

const newcomerInput = engineerDetails.extend({ coverage: writtenCoverageInput.optional() });

/** Skips a known mobile, so twice is once without a key, which would store the passwords in its answer. */
export const addEngineers = procedure({
  roles: ADMIN,
  input: z.object({ engineers: z.array(newcomerInput).max(ENGINEERS_AT_A_TIME) }),
  async run({ db, actor, input }): Promise<Slip[]> {
    const known = new Set(await readKnownMobiles(db));
    const newcomers = await withFirstPasswords(input.engineers.filter(({ phone }) => !known.has(phone)));
    return transactAs(db, actor, async (tx) => {
      if (newcomers.some(({ coverage }) => coverage)) await lockMasterLists(tx);
      const slips: Slip[] = [];
      const covered: CoverageRow[] = [];
      for (const { password, coverage, ...values } of newcomers) {
        const [added] = await tx
          .insert(engineers)
          .values({ ...values, mustChangePassword: true })
          .onConflictDoNothing({ target: engineers.phone })
          .returning(NAMED);
        if (!added) continue;
        await claimName(tx, "engineer", added.name);
        slips.push({ ...added, password });
        if (coverage) covered.push({ phone: added.phone, coverage });
      }
      await storeWrittenCoverage(tx, covered);
      return slips;
    });
  },
});
