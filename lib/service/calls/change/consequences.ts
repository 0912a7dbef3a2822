import type { StatusMeaning, StatusOutcome } from "@/lib/directory/masters/outcome";
import type { Status } from "@/lib/directory/masters/statuses";
import type { Day } from "@/lib/values/day";
import { CHARGE_FIELDS, type WritableField } from "../fields";

// What one change to a call brings with it. The rules are SQL, so that one call and 100,000 take the same road.
// They hold no one's text, so they are plain strings: as nested fragments they took longer to build than to run.
// In each, a value that the caller changed wins, and one that was only sent back does not.

/** SQL for a call's values, as they were (all null for a new call) or as the caller asked for them. */
export type Row = (field: WritableField) => string;

export type Change = { was: Row; asked: Row; statuses: Status[]; today: Day; guessesGdDate: boolean };

/** A change to none of these leaves the status, the GD date and the TAT alone. */
export const CAUSES: WritableField[] = ["engineerId", "jobStatusId", "callDate", "gdDate"];

export const CONSEQUENCE_FIELDS = ["jobStatusId", "gdDate", "tat", "pincode"] as const;

type Rows = Pick<Change, "was" | "asked">;

function changed({ was, asked }: Rows, field: WritableField): string {
  return `(${asked(field)} is distinct from ${was(field)})`;
}

function has({ statuses }: Change, statusId: string, outcome: StatusOutcome): string {
  const ids = statuses.filter((status) => status.outcome === outcome).map(({ id }) => id);
  return `(${statusId} = any ('{${ids}}'::integer[]) is true)`;
}

function becomes(change: Change, statusId: string, outcome: StatusOutcome): string {
  return `(${has(change, statusId, outcome)} and not ${has(change, change.was("jobStatusId"), outcome)})`;
}

/** An Open call that gets an engineer is Engineer Assigned, and one that loses him is Open again. */
function jobStatus(change: Change): string {
  const { was, asked, statuses } = change;
  const status = asked("jobStatusId");
  function move(from: StatusMeaning, to: StatusMeaning): string {
    const source = statuses.find(({ meaning }) => meaning === from);
    const target = statuses.find(({ meaning, active }) => meaning === to && active);
    if (!source || !target) return status;
    return `case ${status} when ${source.id} then ${target.id} else ${status} end`;
  }
  return `case
    when ${status} <> ${was("jobStatusId")} or not ${changed(change, "engineerId")} then ${status}
    when ${asked("engineerId")} is null then ${move("assigned", "open")}
    else ${move("open", "assigned")} end`;
}

/**
 * Finishing fills an empty GD date. Reopening or cancelling empties it, unless the call has a charge or a
 * commission: statements find calls by that date.
 */
function gdDate(change: Change, statusId: string): string {
  const { asked, today, guessesGdDate } = change;
  const amounts = CHARGE_FIELDS.map((field) => `${asked(field)} <> 0`);
  return `case
    when ${changed(change, "gdDate")} then ${asked("gdDate")}
    when ${becomes(change, statusId, "finished")}
      then coalesce(${asked("gdDate")}, ${guessesGdDate ? `date '${today}'` : "null"})
    when (${becomes(change, statusId, "open")} or ${becomes(change, statusId, "cancelled")})
      and (${amounts.join(" or ")}) is not true then null
    else ${asked("gdDate")} end`;
}

/**
 * A finished call's TAT runs to its GD date. Any other closed call's runs to the day that it ran to before, and an
 * open call's to today whenever its call date is set.
 */
function tat(change: Change, statusId: string, finishedOn: string): string {
  const { was, asked, today } = change;
  const finished = has(change, statusId, "finished");
  const callDate = asked("callDate");
  const moved = `(${changed(change, "callDate")} or ${changed(change, "gdDate")} or ${becomes(change, statusId, "finished")})`;
  return `case
    when ${changed(change, "tat")} then ${asked("tat")}
    when ${finished} and ${moved} and ${finishedOn} is not null then greatest(1, ${finishedOn} - ${callDate})
    when not ${changed(change, "callDate")} then ${asked("tat")}
    when not ${has(change, statusId, "open")} and ${was("tat")} is not null then greatest(1, ${was("tat")} + (${was("callDate")} - ${callDate}))
    else greatest(1, date '${today}' - ${callDate} + 1) end`;
}

/** The values to store in place of those asked for. */
export function consequences(change: Change): Record<"jobStatusId" | "gdDate" | "tat", string> {
  const jobStatusId = jobStatus(change);
  const finishedOn = gdDate(change, jobStatusId);
  return { jobStatusId, gdDate: finishedOn, tat: tat(change, jobStatusId, finishedOn) };
}

/** A new address fills an empty pincode and replaces one that the old address gave. Any other gives way only to a new one. */
export function pincodeAfter(rows: Rows): string {
  const { was, asked } = rows;
  return `case
    when ${changed(rows, "pincode")} or not ${changed(rows, "address")} then ${asked("pincode")}
    when ${was("pincode")} is null or ${was("pincode")} = pincode_in(${was("address")}) then pincode_in(${asked("address")})
    else coalesce(nullif(pincode_in(${asked("address")}), pincode_in(${was("address")})), ${asked("pincode")}) end`;
}
