import { STEP_BUTTONS } from "@/lib/field/engineer-jobs/actions-offered";
import type { JobList } from "@/lib/field/engineer-jobs/job";
import type { PhoneStep, ReportField } from "@/lib/field/job-events/job-event";
import type { Typed } from "@/lib/field/phone-queue/typed";

export type Part =
  ReportField | "reason" | "nextVisit" | "payments" | "photos" | "signature" | "asked" | "fitted";

const WHOLE_REPORT: Part[] = [
  "workDone",
  "fitted",
  "payments",
  "closureCode",
  "photos",
  "signature",
  "indoorSerial",
  "outdoorSerial",
  "modelNumber",
  "parts",
];

const PARTS_OF_STEPS: Partial<Record<PhoneStep, Part[]>> = {
  done: WHOLE_REPORT,
  notHome: ["nextVisit", "photos"],
  comeAgain: ["nextVisit", "workDone", "fitted", "payments", "photos"],
  needsPart: ["asked", "parts", "workDone", "fitted", "payments", "photos", "modelNumber", "indoorSerial"],
  refused: ["reason", "payments", "photos"],
  cancelled: ["reason", "payments"],
};

export type Purpose = {
  title: string;
  parts: Part[];
  step?: PhoneStep;
  status?: JobList["statuses"][number];
};

/** `action` is a step, a status's id, `ask` or `pay`. Anything else only adds to the job. */
export function purposeOf(action: string, { statuses, stock }: JobList): Purpose {
  function isOffered(part: Part): boolean {
    if (part === "asked") return Boolean(stock?.stamp);
    // With a catalogue, what he wrote in Parts would reach no store.
    if (part === "parts") return action !== "needsPart" || !stock?.stamp;
    return part !== "fitted" || Boolean(stock);
  }
  if (action === "ask") return { title: "Ask for a part", parts: ["asked", "photos"] };
  if (action === "pay") return { title: "Payment", parts: ["payments"] };
  const step = action as PhoneStep;
  const parts = Object.hasOwn(PARTS_OF_STEPS, step) && PARTS_OF_STEPS[step];
  if (parts) return { title: STEP_BUTTONS[step], parts: parts.filter(isOffered), step };
  const status = statuses.find(({ id }) => String(id) === action);
  return { title: status?.name ?? "Add to this job", parts: WHOLE_REPORT.filter(isOffered), status };
}

/** Whatever he typed under another button is saved too, so it must be in sight. */
export function partsInUse({ changes, payments, strokes, asked, fitted }: Typed, hasPhotos: boolean): Part[] {
  const inUse = {
    payments: payments.some(({ amount, reference }) => amount || reference),
    signature: strokes,
    photos: hasPhotos,
    asked: asked?.length,
    fitted: fitted?.length,
  };
  return [
    ...Object.keys(changes),
    ...Object.entries(inUse).flatMap(([part, isUsed]) => (isUsed ? part : [])),
  ] as Part[];
}
