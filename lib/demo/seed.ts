import { toSnakeCase } from "drizzle-orm/casing";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { copyRows } from "@/db/copy";
import { admins, teamLeaders } from "@/db/schema/accounts";
import { calls } from "@/db/schema/calls";
import { brands, engineers, products } from "@/db/schema/masters";
import { business } from "@/db/schema/public-pages";
import { hashPassword, newPasswordInput } from "@/lib/directory/accounts/passwords";
import { MASTER_TABLES } from "@/lib/directory/masters/tables";
import type { Duty } from "@/lib/platform/access/duties";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { ALL_FIELDS, isWritable } from "@/lib/service/calls/fields";
import { addDemoAsks } from "./care/asks";
import { addDemoBroadcast, addDemoDeliveries } from "./care/broadcasts";
import { addDemoContracts } from "./care/contracts";
import { addDemoCustomers } from "./care/customers";
import { addDemoRatings } from "./care/ratings";
import { addDemoRequests } from "./care/requests";
import { addDemoUpdates } from "./care/updates";
import { type DemoCall, type DemoIds, generateCalls } from "./generate-calls";
import { addDemoBills } from "./money/bills";
import { addDemoBrandPayouts } from "./money/brand-payouts";
import { addDemoCommissions } from "./money/commissions";
import { payDemoContracts } from "./money/contract-money";
import { addDemoPayments } from "./money/payments";
import { addDemoRates } from "./money/rates";
import { addDemoCoverage } from "./service/coverage";
import { addDemoFinishing } from "./service/finishing";
import { addDemoLateWork } from "./service/late-work";
import { addDemoListViews } from "./service/list-views";
import { addDemoNotes } from "./service/notes";
import { addDemoReturnTrips } from "./service/return-trips";
import { addDemoSource } from "./service/sources";
import { addDemoVisits } from "./service/visits";
import { addDemoStore } from "./stock/store";
import { ADMIN_NAME, APPLIANCES, BRANDS, DUE_HOURS, ENGINEERS, TEAM_LEADERS } from "./vocabulary";

/** The first account of each role. The others follow in number, with the same password. */
export const DEMO_LOGINS = { admin: "admin@example.com", teamLeader: "9100000101", engineer: "9100000201" };

/** The one team leader who has duties. */
export const DEMO_ON_DUTY: { phone: string; duties: Duty[] } = {
  phone: "9100000102",
  duties: ["imports", "cash", "store"],
};

const passwordsInput = z.object({
  admin: newPasswordInput,
  teamLeader: newPasswordInput,
  engineer: newPasswordInput,
});

type Account = { name: string; phone: string; passwordHash: string };

const BATCH = 20_000;
const STORED = [
  ...ALL_FIELDS.filter(isWritable),
  "actualAmount",
  "closed",
  "teamLeaderId",
  "createdAt",
] as const;

function addCalls(db: Db, batch: DemoCall[]): Promise<void> {
  const text = (value: unknown): string | null =>
    value instanceof Date ? value.toISOString() : (value?.toString() ?? null);
  const rows = batch.map((call) => STORED.map((field) => text(call[field])));
  return copyRows(db, "calls", STORED.map(toSnakeCase), rows);
}

async function addPeople(db: Db, passwords: z.infer<typeof passwordsInput>): Promise<Omit<DemoIds, "of">> {
  async function accounts(
    role: "teamLeader" | "engineer",
    names: string[],
    extra: object,
  ): Promise<Account[]> {
    const passwordHash = await hashPassword(passwords[role]);
    const first = Number(DEMO_LOGINS[role]);
    return names.map((name, index) => ({ name, phone: String(first + index), passwordHash, ...extra }));
  }
  const passwordHash = await hashPassword(passwords.admin);
  await db.insert(admins).values({ name: ADMIN_NAME, email: DEMO_LOGINS.admin, passwordHash });
  const leaders = (await accounts("teamLeader", TEAM_LEADERS, { designation: "Team Leader" })).map(
    (leader) => ({
      ...leader,
      duties: leader.phone === DEMO_ON_DUTY.phone ? DEMO_ON_DUTY.duties : [],
    }),
  );
  const crew = await accounts("engineer", ENGINEERS, { city: "Kolkata" });
  return {
    teamLeaders: (await db.insert(teamLeaders).values(leaders).returning()).map(({ id }) => id),
    engineers: (await db.insert(engineers).values(crew).returning()).map(({ id }) => id),
  };
}

async function addMasters(db: Db): Promise<DemoIds["of"]> {
  await db.insert(brands).values(BRANDS.map((name) => ({ name, dueHours: DUE_HOURS[name] })));
  await db.insert(products).values(APPLIANCES.map(({ name }) => ({ name })));
  const ids = new Map<string, number>();
  for (const [kind, { table }] of Object.entries(MASTER_TABLES)) {
    const rows = await db.select({ id: table.id, name: table.name }).from(table);
    for (const { id, name } of rows) ids.set(`${kind}:${name}`, id);
  }
  return (kind, name) => {
    const id = ids.get(`${kind}:${name}`);
    if (!id) throw new Error(`The demo needs the ${kind} ${name}`);
    return id;
  };
}

/** Fills a new database with invented people and calls up to today. */
export const seedDemo = command({
  roles: ["system"],
  input: z.object({
    passwords: passwordsInput,
    count: z.int().positive().default(5000),
    days: z.int().positive().default(90),
    seed: z.int().default(1),
    heldUp: z.number().min(0).max(1).optional(),
    neverFinished: z.number().min(0).max(1).optional(),
  }),
  lane: "long",
  async run({ db, input: { passwords, ...plan } }): Promise<void> {
    if ((await db.$count(admins)) + (await db.$count(calls)) > 0) {
      throw new Refusal("conflict", "Demo data goes only into a new database");
    }
    const ids = { ...(await addPeople(db, passwords)), of: await addMasters(db) };
    const batch: DemoCall[] = [];
    for (const call of generateCalls({ ...plan, lastDay: today() }, ids)) {
      if (batch.push(call) === BATCH) await addCalls(db, batch.splice(0));
    }
    await addCalls(db, batch);
    await addDemoReturnTrips(db);
    await addDemoVisits(db, today());
    await addDemoPayments(db, today());
    await addDemoCommissions(db, today());
    await addDemoSource(db, today());
    await addDemoCoverage(db, ids, today());
    await db.insert(business).values({ name: "Demo Service Centre", phone: "9100000100" });
    await addDemoRequests(db, ids, today());
    await addDemoAsks(db, today());
    await addDemoRatings(db);
    await addDemoListViews(db, ids);
    await addDemoRates(db, ids, today());
    await addDemoNotes(db, today());
    await addDemoUpdates(db);
    await addDemoBroadcast(db, today());
    await addDemoDeliveries(db);
    await addDemoFinishing(db, ids, today());
    await addDemoLateWork(db, today());
    await addDemoStore(db, today());
    await addDemoContracts(db, today());
    await db.execute("analyze");
    await addDemoCustomers(db);
    await addDemoBrandPayouts(db, today());
    await addDemoBills(db, today());
    await payDemoContracts(db, today());
  },
});
