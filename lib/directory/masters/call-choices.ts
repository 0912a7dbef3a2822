import { sql } from "drizzle-orm";
import { z } from "zod";
import { queryJson } from "@/db/connection";
import { STAFF } from "@/lib/platform/access/actor";
import { query } from "@/lib/platform/access/operation";
import { ENGINEER_LABEL_SQL } from "./engineer-label";
import type { MasterKind } from "./master";
import type { Status } from "./statuses";

/** `name` is for showing: an engineer who shares his has his mobile after it. */
export type Choice = { id: number; name: string; active: boolean };
export type StatusChoice = Status;

/** Disabled values are included, since calls still hold them. Only admins get the team leaders. */
export type CallChoices = Record<Exclude<MasterKind, "jobStatus" | "brand"> | "teamLeader", Choice[]> & {
  brand: (Choice & { dueHours?: number | null })[];
  jobStatus: StatusChoice[];
};

function listOf(table: string, columns = "name", order = `lower(${table}.name), id`): string {
  return `(select coalesce(json_agg(choice), '[]') from (select id, active, ${columns} from ${table} order by ${order}) choice)`;
}

const MASTERS =
  sql.raw(`${listOf("brands", 'name, due_hours as "dueHours"')} as brand, ${listOf("products")} as product,
  ${listOf("warranties")} as warranty, ${listOf("service_types")} as "serviceType",
  ${listOf("engineers", `${ENGINEER_LABEL_SQL} as name`)} as engineer,
  ${listOf("job_statuses", 'name, outcome, closes_call as "closesCall", meaning', "closes_call, id")} as "jobStatus"`);

/** Every list page and every save by the API reads this, so it is one statement. */
export const listCallChoices = query({
  roles: STAFF,
  input: z.object({}),
  async run({ db, actor }): Promise<CallChoices> {
    const leaders = actor.role === "admin" ? listOf("team_leaders") : "'[]'::json";
    const [choices] = await queryJson(db, sql`select ${MASTERS}, ${sql.raw(leaders)} as "teamLeader"`);
    return choices as CallChoices;
  },
});
