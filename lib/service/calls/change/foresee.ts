import type { StatusMeaning, StatusOutcome } from "@/lib/directory/masters/outcome";
import type { Status } from "@/lib/directory/masters/statuses";
import { type Day, daysBetween } from "@/lib/values/day";
import { pincodeIn } from "@/lib/values/pincode";
import type { CallValues } from "../call";
import { CHARGE_FIELDS } from "../fields";
import { tatUntilFinished, tatUntilNow } from "../formulas";

// The rules of `consequences.ts` for one call, so that a form can show what its save will bring. One table tests both.

type Ruled = Pick<CallValues, "jobStatusId" | "gdDate" | "tat">;
type Values = Partial<CallValues> &
  Pick<CallValues, "jobStatusId" | "engineerId" | "callDate" | "gdDate" | "tat">;

/** `was` is null for a new call. */
export function foresee(was: Values | null, asked: Values, statuses: Status[], today: Day): Ruled {
  const changed = (field: keyof Values): boolean => asked[field] !== (was?.[field] ?? null);
  const statusOf = (id?: number): Status | undefined => statuses.find((status) => status.id === id);

  function jobStatus(): number {
    if ((was && changed("jobStatusId")) || !changed("engineerId")) return asked.jobStatusId;
    const [from, to]: StatusMeaning[] = asked.engineerId ? ["open", "assigned"] : ["assigned", "open"];
    const target = statuses.find(({ meaning, active }) => meaning === to && active);
    return target && statusOf(asked.jobStatusId)?.meaning === from ? target.id : asked.jobStatusId;
  }

  const jobStatusId = jobStatus();
  const outcome = statusOf(jobStatusId)?.outcome;
  const reached: StatusOutcome | undefined =
    outcome === statusOf(was?.jobStatusId)?.outcome ? undefined : outcome;

  function finishedOn(): Day | null {
    if (changed("gdDate") || !reached) return asked.gdDate;
    if (reached === "finished") return asked.gdDate ?? today;
    return CHARGE_FIELDS.some((field) => Number(asked[field] ?? 0) !== 0) ? asked.gdDate : null;
  }

  const gdDate = finishedOn();

  function tat(): number | null {
    if (changed("tat")) return asked.tat;
    const moved = changed("callDate") || changed("gdDate") || reached;
    if (outcome === "finished" && moved && gdDate) return tatUntilFinished(asked.callDate, gdDate);
    if (!changed("callDate")) return asked.tat;
    if (!statusOf(jobStatusId)?.closesCall || !was?.tat) return tatUntilNow(asked.callDate, today);
    return Math.max(1, was.tat + daysBetween(asked.callDate, was.callDate));
  }

  return { jobStatusId, gdDate, tat: tat() };
}

type Place = Pick<CallValues, "address" | "pincode">;

export function foreseePincode(was: Place | null, asked: Place): string | null {
  const { address = null, pincode = null } = was ?? {};
  if (asked.pincode !== pincode || asked.address === address) return asked.pincode;
  const [old, found] = [pincodeIn(address), pincodeIn(asked.address)];
  if (pincode === null || pincode === old) return found;
  return found !== null && found !== old ? found : pincode;
}
