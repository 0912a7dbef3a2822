import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { admins, teamLeaders } from "@/db/schema/accounts";
import type { calls } from "@/db/schema/calls";
import { notes } from "@/db/schema/notes";
import type { Day } from "@/lib/values/day";
import { earlierToday } from "../working-day";

const REPAIRS = [
  "Cleaned the unit and tightened the connections. Working normally.",
  "Loose wire at the terminal. Refitted it and tested for 15 minutes.",
  "No fault found. Explained the settings to the customer.",
];

/** What the engineer of a finished call wrote. It draws nothing, so the calls of a seed stay the same. */
export function demoWorkDone({
  remarks,
  parts,
  contactNumber,
}: Pick<typeof calls.$inferInsert, "remarks" | "parts" | "contactNumber">): string {
  if (parts) return `${parts} done. Tested in front of the customer.`;
  if (!remarks) return "Completed, and shown to the customer.";
  return REPAIRS[Number(contactNumber) % REPAIRS.length] as string;
}

/** Newest first. The admin writes those for a team leader, and a team leader the others. */
const NOTES: { body: string; to?: "admin" | "teamLeader"; done?: true }[] = [
  { body: "Second complaint this month. She asks us to waive the visit charge. May I?", to: "admin" },
  {
    body: "The brand's area manager rang about this one. Please see that it closes today.",
    to: "teamLeader",
  },
  { body: "Rang twice, no answer. Try the WhatsApp number after 4." },
  { body: "The guard lets nobody in between 1 and 3." },
  { body: "Ask for the bill before we claim this under warranty.", to: "teamLeader", done: true },
  { body: "The tenant is at home, but the owner pays. He will send it by UPI." },
];

const MINUTES_APART = 35;

/** On the newest open calls of before today. One waits for the admin, and one for the first team leader. */
export async function addDemoNotes(db: Db, today: Day): Promise<void> {
  const [admin] = await db.select().from(admins).orderBy(admins.id).limit(1);
  const [leader] = await db.select().from(teamLeaders).orderBy(teamLeaders.id).limit(1);
  const open = await queryRows<{ id: number }>(
    db,
    sql`select id from calls where not closed and engineer_id is not null and call_date < ${today}
      order by id desc limit ${NOTES.length}`,
  );
  if (!admin || !leader) return;
  for (const [index, { body, to, done }] of NOTES.entries()) {
    const call = open[index];
    if (!call) return;
    const minutesAgo = (index + 1) * MINUTES_APART;
    const [byRole, by] =
      to === "teamLeader" ? (["admin", admin] as const) : (["teamLeader", leader] as const);
    await db.insert(notes).values({
      callId: call.id,
      body,
      byRole,
      byId: by.id,
      byName: by.name,
      ...(to === "admin" && { toAdminId: admin.id, toName: admin.name }),
      ...(to === "teamLeader" && { toTeamLeaderId: leader.id, toName: leader.name }),
      createdAt: earlierToday(today, minutesAgo),
      doneAt: done && earlierToday(today, minutesAgo - 10),
    });
  }
}
