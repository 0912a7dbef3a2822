import type postgres from "postgres";
import { monthOf } from "@/lib/values/day-range";
import { Random } from "@/lib/values/random";
import type { Staff } from "./app";

/** One request to the list API, and the same condition in plain SQL. */
export type ListCase = { role?: Staff; query?: Record<string, string>; where?: string; page?: number };

type Sample = Record<
  | "brand_id"
  | "brand"
  | "job_status_id"
  | "status"
  | "engineer_id"
  | "team_leader_id"
  | "warranty_id"
  | "warranty"
  | "call_date"
  | "contact_number"
  | "customer_name"
  | "indoor_serial"
  | "pincode",
  string
>;

const SEARCHED = [
  "contact_number",
  "whatsapp_number",
  "call_number",
  "customer_name",
  "indoor_serial",
  "outdoor_serial",
];

function inAny(columns: string[], term: string): string {
  return `(${columns.map((column) => `${column} ilike '%${term.replaceAll("'", "''")}%'`).join(" or ")})`;
}

const search = (term: string): ListCase => ({ query: { number: term }, where: inAny(SEARCHED, term) });

const searchWords = (words: string[]): ListCase => ({
  query: { search: words.join(" ") },
  where: words.map((word) => inAny([...SEARCHED, "address", "route", "pincode"], word)).join(" and "),
});

function month(day: string, column: string, start: string, end: string): ListCase {
  const { from, to } = monthOf(day);
  return { query: { [start]: from, [end]: to }, where: `${column} between '${from}' and '${to}'` };
}

const toggle = (name: string, where: string, page: number): ListCase => ({
  query: { [name]: "true" },
  where,
  page,
});

/** Each case takes its values from a random call, and fixed filters turn pages, so no two requests are alike. */
export function listCases(call: Sample, round: number, rows: number): Record<string, ListCase> {
  const page = round + 1;
  return {
    "First pages, admin": { page },
    "First pages, team leader": { role: "teamLeader", page },
    "Brand and status": {
      query: { brand: call.brand, jobStatus: call.status },
      where: `brand_id = ${call.brand_id} and job_status_id = ${call.job_status_id}`,
    },
    Engineer: { query: { engineer: call.engineer_id }, where: `engineer_id = ${call.engineer_id}` },
    "Team leader and warranty": {
      query: { teamleaderId: call.team_leader_id, warrantyTerms: call.warranty },
      where: `team_leader_id = ${call.team_leader_id} and warranty_id = ${call.warranty_id}`,
    },
    "Engineer Not Assigned": toggle("noEngineer", "engineer_id is null", page),
    FollowUp: toggle("followup", "follow_up_date is not null", page),
    "Not Close": toggle("notClose", "not closed", page),
    "Commission OW": toggle("commissionOw", "commission_ow is null", page),
    "Amount Missmatched": toggle("amountmissmatched", "mismatched", page),
    "A month of call dates": month(call.call_date, "call_date", "startDate", "endDate"),
    "A month of GD dates": month(call.call_date, "gd_date", "startGdDate", "endGdDate"),
    "A month of visit dates": month(call.call_date, "visit_date", "startVisitDate", "endVisitDate"),
    "Search, 4 digits": search(call.contact_number.slice(-4)),
    "Search, 10 digits": search(call.contact_number),
    "Search, name": search(call.customer_name),
    "Search, serial": search(call.indoor_serial),
    "Search, name reversed": searchWords(call.customer_name.split(" ").reverse()),
    "Search, name and pincode": searchWords([...call.customer_name.split(" "), call.pincode]),
    "Page 10,000": { page: Math.min(10_000, Math.floor(rows / 100)) + round },
  };
}

export async function sampleCalls(sql: postgres.Sql, rows: number, count: number): Promise<Sample[]> {
  const random = new Random(7);
  const ids = Array.from({ length: count * 3 }, () => random.between(1, rows));
  return sql<Sample[]>`
    select brand_id::text, b.name as brand, job_status_id::text, s.name as status, engineer_id::text,
      team_leader_id::text, warranty_id::text, w.name as warranty, call_date::text, contact_number,
      customer_name, indoor_serial, pincode
    from unnest(${ids}::int[]) with ordinality as picked (id, position) join calls c using (id)
      join brands b on b.id = brand_id join job_statuses s on s.id = job_status_id
      join warranties w on w.id = warranty_id
    where engineer_id is not null and team_leader_id is not null and pincode is not null
    order by position limit ${count}`;
}
