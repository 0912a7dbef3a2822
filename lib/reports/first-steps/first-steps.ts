import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { ADMIN } from "@/lib/platform/access/actor";
import { query } from "@/lib/platform/access/operation";

const NEW_FOR_DAYS = 7;
const TYPED_CALLS_OF_A_WORKING_CENTRE = 10;
// Samples, so that the cost does not grow with the centre.
const SAMPLED_CALLS = 100;
const SAMPLED_IMPORTS = 20;

/** Whether each is done. */
export type FirstSteps = Record<"business" | "engineers" | "register" | "dump", boolean>;

/** Its first call is a week old, or it has got going without any import. */
async function isEstablished(db: Db): Promise<boolean> {
  const [centre] = await queryRows<{ established: boolean | null }>(
    db,
    sql`with earliest as (select id, created_at from calls order by id limit ${SAMPLED_CALLS})
    select case when (select min(created_at) from earliest) < now() - make_interval(days => ${NEW_FOR_DAYS}) then true
      else (select count(*) from earliest where (
        select count(*) from call_history where call_id = earliest.id and action = 'created' and source = 'import'
      ) = 0) >= ${TYPED_CALLS_OF_A_WORKING_CENTRE} end as established`,
  );
  return centre?.established ?? false;
}

/** A file whose calls mostly arrived closed is a register, and any other is a dump. */
async function readSteps(db: Db): Promise<FirstSteps | undefined> {
  const [steps] = await queryRows<FirstSteps>(
    db,
    sql`with files as (
      select (
        select avg((closed and (
          select count(*) from call_history where call_id = calls.id and changes ? 'job_status_id'
        ) = 0)::integer) > 0.5
        from calls where id = any (created_call_ids[:${SAMPLED_CALLS}::integer])
      ) as is_register
      from imports where undone_at is null and created_call_ids <> '{}' order by id limit ${SAMPLED_IMPORTS}
    )
    select exists (select from business) as business, exists (select from engineers) as engineers,
      bool_or(is_register) is true as register, bool_or(not is_register) is true as dump
    from files`,
  );
  return steps;
}

/** Null once there is nothing to show: all is done, or the centre is not new. */
export const getFirstSteps = query({
  roles: ADMIN,
  input: z.object({}),
  async run({ db }): Promise<FirstSteps | null> {
    if (await isEstablished(db)) return null;
    const steps = await readSteps(db);
    return steps && Object.values(steps).includes(false) ? steps : null;
  },
});
