import type { Visit } from "@/lib/service/visits/visit";
import type { Day } from "@/lib/values/day";

export type VisitStep = "onTheWay" | "reached" | "missed" | "comeAgain" | "waitsForPart";

/** Where an open call's latest visit stands, as its customer is told. Null when it is only planned. */
export function stepOf(visit: Visit | undefined, waitsForPart: boolean, today: Day): VisitStep | null {
  const state = visit?.state;
  // A step that was never followed by another must not say "on the way" for days.
  if ((state === "onTheWay" || state === "reached") && visit?.day === today) return state;
  if (waitsForPart) return "waitsForPart";
  if (state === "notHome" || state === "refused") return "missed";
  return state === "comeAgain" || state === "needsPart" ? "comeAgain" : null;
}
