import fs from "node:fs";
import { sql } from "drizzle-orm";
import { deliverEvents } from "@/lib/field/engineer-jobs/deliver-events";
import { myJobs } from "@/lib/field/engineer-jobs/my-jobs";
import { eventOf } from "@/lib/field/phone-queue/enqueue";
import { settings } from "@/lib/platform/settings/settings";
import { uploadFile } from "@/lib/service/media/uploads";
import { instantAt } from "@/lib/values/instant";
import { testDb } from "./database";
import { inDays } from "./visits";

export const step = (name, more = {}) => ({ kind: "step", step: name, ...more });
export const payment = (amount, method = "cash", reference = null) => ({
  kind: "payment",
  amount,
  method,
  reference,
});
export const report = (changes, loaded = {}) => ({ kind: "report", changes, loaded });
const ofPart =
  (kind) =>
  ({ id, name }, quantity = 1) => ({ kind, partId: id, name, quantity });
export const [askPart, fitPart, unfitPart] = ["askPart", "fitPart", "unfitPart"].map(ofPart);
export const dropPart = (line) => ({ kind: "dropPart", line, name: "Fan motor", quantity: 1 });
export const SIGNATURE = { kind: "signature", strokes: "M40 200L120 60L200 220" };

export async function photo(engineer) {
  const content = new Blob([fs.readFileSync("public/icons/192.png")]).stream();
  return {
    kind: "photo",
    fileId: (await uploadFile(engineer, { purpose: "call", name: "a.png", content })).id,
  };
}

/** A time of day, so many days from today, in milliseconds. */
export const at = (days, time) => Date.parse(instantAt(inDays(days), time, settings().TIME_ZONE));

/** Makes all that has happened to calls so far this many days old. */
export async function ageBy(days) {
  const db = await testDb();
  const span = sql.raw(`interval '${days} days'`);
  await db.execute(sql`update visits set planned_at = planned_at - ${span}`);
  await db.execute(sql`update call_history set at = at - ${span}`);
  await db.execute(sql`update payments set created_at = created_at - ${span}`);
}

/** A phone that has loaded its list, at `seen` if that is given, and hears nothing more until it sends. */
export async function aPhone(engineer, seen) {
  const list = { ...(await myJobs(engineer, {})), skew: 0 };
  if (seen) list.loadedAt = new Date(seen).toISOString();
  const events = [];
  const phone = {
    list,
    events,
    enter(call, deeds, clock = Date.now()) {
      const job = list.jobs.find(({ id }) => id === call.id);
      for (const deed of deeds) {
        const event = eventOf(list, job, deed);
        events.push({ ...event, time: { ...event.time, clock } });
      }
      return phone;
    },
    send: (some = events) => deliverEvents(engineer, { sentAt: Date.now(), events: some }),
  };
  return phone;
}

/** Enters deeds with a good signal, and returns the job as his list then has it. */
export async function work(engineer, call, ...deeds) {
  const { list, setbacks } = await (await aPhone(engineer)).enter(call, deeds).send();
  if (setbacks.length > 0) throw new Error(setbacks[0].message);
  return list.jobs.find(({ id }) => id === call.id);
}
