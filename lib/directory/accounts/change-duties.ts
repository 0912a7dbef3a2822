import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { teamLeaders } from "@/db/schema/accounts";
import { DUTIES, type Duty } from "@/lib/platform/access/duties";
import { Refusal } from "@/lib/platform/access/refusal";
import type { User } from "./user";

const DUTIES_FAULT = `Must be a list of duties: ${DUTIES.join(", ")}`;

export const dutiesInput = z.array(z.enum(DUTIES, DUTIES_FAULT), DUTIES_FAULT).max(100, DUTIES_FAULT);

type DutyChanges = { duties?: Duty[]; give?: Duty[]; takeAway?: Duty[] };

export async function changeDuties(
  db: Db,
  { role, id }: Pick<User, "role" | "id">,
  { duties, give = [], takeAway = [] }: DutyChanges,
): Promise<void> {
  if (role === "admin" && (duties?.length || give.length || takeAway.length)) {
    throw Refusal.onField("invalid", "duties", "Only team leaders are given duties. An admin has them all.");
  }
  if (role === "admin" || (!duties && give.length + takeAway.length === 0)) return;
  const own = eq(teamLeaders.id, id);
  const [had] = await db
    .select({ duties: teamLeaders.duties })
    .from(teamLeaders)
    .where(own)
    .for("no key update");
  const wanted = [...(duties ?? had?.duties ?? []), ...give].filter((duty) => !takeAway.includes(duty));
  await db
    .update(teamLeaders)
    .set({ duties: DUTIES.filter((duty) => wanted.includes(duty)) })
    .where(own);
}
