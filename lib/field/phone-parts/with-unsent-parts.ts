// His parts as they will be once the office has his queue. The server's own rules are in `job-events` and `stock`.

import type { Job, JobList } from "@/lib/field/engineer-jobs/job";
import type { JobLine, OwnStock, PhonePart } from "@/lib/field/engineer-jobs/job-parts";
import type { AskPartDeed, FitDeed, JobEvent } from "@/lib/field/job-events/job-event";
import type { Queued } from "@/lib/field/phone-queue/phone-store";
import { isDue } from "@/lib/field/phone-queue/send-facts";
import { piecesOf } from "@/lib/stock/defectives/pieces";
import { NEAREST_FIRST } from "@/lib/stock/lines/line";
import { type Day, dayIn } from "@/lib/values/day";
import { exact } from "@/lib/values/quantity";

export type ShownLine = JobLine & { unsent?: true; before?: JobLine; restOf?: JobLine["id"] };

const dayOf = ({ timeZone }: JobList, { time }: JobEvent): Day =>
  dayIn(timeZone, new Date(time.clock + time.skew));

function partOf(deed: AskPartDeed | FitDeed, id: number): PhonePart {
  const returnable = "returnable" in deed && deed.returnable === true;
  return { id, code: "", name: deed.name, unit: deed.unit ?? null, brand: null, returnable };
}

function newLine(key: string, deed: AskPartDeed | FitDeed): ShownLine {
  const { partId, name, quantity } = deed;
  const isAsked = deed.kind === "askPart";
  return {
    ...{ id: key, key, quantity, state: "requested", expectedDay: null, fittedOn: null, unsent: true },
    ...{ askedByHim: isAsked, withStep: isAsked, isHis: false },
    ...(partId ? { part: partOf(deed, partId), words: null } : { part: null, words: name }),
  };
}

function afterFit(lines: ShownLine[], key: string, deed: FitDeed, fittedOn: Day): ShownLine[] {
  const isFilled = ({ part, state, quantity, isHis }: JobLine): boolean =>
    part?.id === deed.partId &&
    (state === "issued" ? isHis : state === "received" || quantity <= deed.quantity);
  const [before] = NEAREST_FIRST.flatMap((state) =>
    lines.filter((line) => line.state === state && isFilled(line)),
  );
  const fitted = {
    state: "fitted",
    quantity: deed.quantity,
    isHis: true,
    fittedOn,
    before,
    unsent: true,
  } as const;
  if (!before) return [...lines, { ...newLine(key, deed), ...fitted }];
  const left = before.state === "issued" ? exact(before.quantity - deed.quantity) : 0;
  const rest = left > 0 ? [{ ...before, id: key, quantity: left, restOf: before.id }] : [];
  return lines.flatMap((line) => (line === before ? [{ ...line, ...fitted }, ...rest] : line));
}

/** Where the line of a fit that the office has will go back to is a guess until the office answers. */
function afterUnfit(lines: ShownLine[], { partId, quantity }: FitDeed): ShownLine[] {
  const his = lines.filter(({ part, state, isHis }) => part?.id === partId && state === "fitted" && isHis);
  const undone = his.findLast((line) => line.quantity === quantity) ?? his.at(-1);
  return lines.flatMap((line) => {
    if (undone && line.restOf === undone.id && line.state === "issued") return [];
    if (line !== undone) return line;
    return line.before ?? (line.askedByHim && !line.unsent ? { ...line, state: "issued", unsent: true } : []);
  });
}

function afterEvent(list: JobList, lines: ShownLine[], event: JobEvent): ShownLine[] {
  const { key, deed } = event;
  const drop = (isMeant: (line: JobLine) => boolean): ShownLine[] =>
    lines.map((line) =>
      line.state === "requested" && line.askedByHim && isMeant(line)
        ? { ...line, state: "cancelled", unsent: true }
        : line,
    );
  switch (deed.kind) {
    case "askPart":
      return [...lines, newLine(key, deed)];
    case "dropPart":
      return drop((line) => line.id === deed.line || line.key === deed.line);
    case "fitPart":
      return afterFit(lines, key, deed, dayOf(list, event));
    case "unfitPart":
      return afterUnfit(lines, deed);
    case "step":
      return deed.step === "planned"
        ? drop((line) => line.withStep)
        : lines.map((line) => ({ ...line, withStep: false }));
    default:
      return lines;
  }
}

export function linesOf(list: JobList, queue: Queued[], job: Job): ShownLine[] {
  return queue
    .filter((event) => isDue(event) && event.callId === job.id)
    .reduce<ShownLine[]>((lines, event) => afterEvent(list, lines, event), job.lines ?? []);
}

/** What the store has set aside for his open jobs. */
export const toCollect = (list: JobList, queue: Queued[]): { job: Job; line: JobLine }[] =>
  list.jobs.flatMap((job) =>
    linesOf(list, queue, job).flatMap((line) =>
      line.state === "received" && !job.closed ? { job, line } : [],
    ),
  );

export function bagOf(list: JobList, queue: Queued[]): Pick<OwnStock, "carried" | "defectives"> {
  const carried = new Map(list.stock?.carried.map((each) => [each.part.id, each]));
  const defectives = [...(list.stock?.defectives ?? [])];
  for (const event of queue.filter(isDue)) {
    const { deed, callId, label } = event;
    if (deed.kind !== "fitPart" && deed.kind !== "unfitPart") continue;
    const { partId, name, quantity } = deed;
    const isFit = deed.kind === "fitPart";
    const held = carried.get(partId) ?? { part: partOf(deed, partId), quantity: 0 };
    carried.set(partId, { ...held, quantity: exact(held.quantity + (isFit ? -quantity : quantity)) });
    const pieces = deed.returnable ? piecesOf(quantity, deed.unit) : 0;
    for (let piece = 0; piece < pieces; piece++) {
      const owed = defectives.findLastIndex((each) => each.partId === partId && each.callId === callId);
      if (isFit) defectives.push({ partId, name, callId, label, fittedOn: dayOf(list, event) });
      else if (owed >= 0) defectives.splice(owed, 1);
    }
  }
  return { carried: [...carried.values()].filter(({ quantity }) => quantity !== 0), defectives };
}
