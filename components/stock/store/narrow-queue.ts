import type { PartName } from "@/lib/stock/catalogue/part";
import type { LineCall, PartLine } from "@/lib/stock/lines/line";
import type { StoreQueue } from "@/lib/stock/store/queue";
import type { ListName } from "./params";

type Texts = (string | null | undefined)[];

const ofPart = (part: PartName | null): Texts => [part?.code, part?.name, part?.brand];
const ofCall = (call: LineCall): Texts => [call.callNumber, call.customerName, call.brand, call.engineer];
const ofLine = (line: PartLine): Texts => [
  ...ofPart(line.part),
  ...ofCall(line.call),
  line.words,
  line.orderNumber,
  line.engineer,
];

/** Keeps the rows in which each word is found. */
export function narrowQueue(queue: StoreQueue, find: string): StoreQueue {
  const words = find.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return queue;
  function keep<Row>(rows: Row[], textsOf: (row: Row) => Texts): Row[] {
    return rows.filter((row) => {
      const text = textsOf(row).join("\n").toLowerCase();
      return words.every((word) => text.includes(word));
    });
  }
  const low = keep(queue.low, ofPart);
  return {
    ...queue,
    toOrder: keep(queue.toOrder, ofLine),
    unnamed: keep(queue.unnamed, (call) => [...ofCall(call), call.parts]),
    awaited: keep(queue.awaited, ofLine),
    toIssue: keep(queue.toIssue, ofLine),
    unused: keep(queue.unused, ofLine),
    defectives: keep(queue.defectives, ({ part, call, engineer }) => [
      ...ofPart(part),
      ...ofCall(call),
      engineer,
    ]),
    flagged: keep(queue.flagged, ({ part, engineer }) => [...ofPart(part), engineer]),
    low,
    lowCount: low.length,
  };
}

export const countLists = (queue: StoreQueue): Record<ListName, number> => ({
  order: queue.toOrder.length + queue.unnamed.length,
  awaited: queue.awaited.length,
  issue: queue.toIssue.length,
  back: queue.unused.length + queue.defectives.length + queue.flagged.length,
  low: queue.lowCount,
});

/** In the order of their names. */
export function groupBy<Row>(rows: Row[], nameOf: (row: Row) => string): [name: string, rows: Row[]][] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) groups.set(nameOf(row), [...(groups.get(nameOf(row)) ?? []), row]);
  return [...groups].sort(([a], [b]) => a.localeCompare(b, "en"));
}
