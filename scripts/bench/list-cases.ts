import { monthOf } from "@/lib/values/day-range";
import { Random } from "@/lib/values/random";
import type { Staff } from "./app";
import type { Centre } from "./centre";

type Query = Record<string, string>;

/** One request to the list API, and the same condition in plain SQL. */
export type ListCase = {
  role?: Staff;
  query?: Query;
  /** What the release is asked in its place, or null where it has nothing like it. */
  inRelease?: Query | null;
  where?: string;
  page?: number;
};

/** A call as the API gives it. */
type Sample = { engineer: { engineerId: string } } & Record<
  | "brandName"
  | "jobStatus"
  | "teamleaderId"
  | "warrantyTerms"
  | "callDate"
  | "contactNumber"
  | "customerName"
  | "iduser"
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

const searchWords = (words: string[], inRelease: Query | null = null): ListCase => ({
  query: { search: words.join(" ") },
  inRelease,
  where: words.map((word) => inAny([...SEARCHED, "address", "route", "pincode"], word)).join(" and "),
});

function month(day: string, column: string, start: string, end: string): ListCase {
  const { from, to } = monthOf(day.slice(0, 10));
  return { query: { [start]: from, [end]: to }, where: `${column} between '${from}' and '${to}'` };
}

const idOf = (table: string, name: string): string => `(select id from ${table} where name = '${name}')`;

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
      query: { brand: call.brandName, jobStatus: call.jobStatus },
      where: `brand_id = ${idOf("brands", call.brandName)} and job_status_id = ${idOf("job_statuses", call.jobStatus)}`,
    },
    Engineer: {
      query: { engineer: call.engineer.engineerId },
      where: `engineer_id = ${call.engineer.engineerId}`,
    },
    "Team leader and warranty": {
      query: { teamleaderId: call.teamleaderId, warrantyTerms: call.warrantyTerms },
      where: `team_leader_id = ${call.teamleaderId} and warranty_id = ${idOf("warranties", call.warrantyTerms)}`,
    },
    "Engineer Not Assigned": toggle("noEngineer", "engineer_id is null", page),
    FollowUp: toggle("followup", "follow_up_date is not null", page),
    "Not Close": toggle("notClose", "not closed", page),
    "Commission OW": toggle("commissionOw", "commission_ow is null", page),
    "Amount Missmatched": toggle("amountmissmatched", "mismatched", page),
    "A month of call dates": month(call.callDate, "call_date", "startDate", "endDate"),
    "A month of GD dates": month(call.callDate, "gd_date", "startGdDate", "endGdDate"),
    "A month of visit dates": month(call.callDate, "visit_date", "startVisitDate", "endVisitDate"),
    "Search, 4 digits": search(call.contactNumber.slice(-4)),
    "Search, 10 digits": search(call.contactNumber),
    "Search, name": search(call.customerName),
    "Search, serial": search(call.iduser),
    "Wider search, name": searchWords(call.customerName.split(" "), { number: call.customerName }),
    "Wider search, name reversed": searchWords(call.customerName.split(" ").reverse()),
    "Wider search, name and pincode": searchWords([...call.customerName.split(" "), call.pincode]),
    "Page 10,000": { page: Math.min(10_000, Math.floor(rows / 100)) + round },
  };
}

export async function sampleCalls({ app, rows }: Centre, count: number): Promise<Sample[]> {
  const random = new Random(7);
  const samples: Sample[] = [];
  while (samples.length < count) {
    const { data } = await app.json<{ data: Sample }>("GET", `calldetails/get/${random.between(1, rows)}`);
    if (data.engineer && data.teamleaderId && data.pincode && data.iduser) samples.push(data);
  }
  return samples;
}
