import { describeQuantity, type Owner } from "@/lib/stock/catalogue/part";
import type { Defective } from "@/lib/stock/defectives/defective";
import type { Movement } from "@/lib/stock/ledger/movement";
import { describeLine, isAwaited, ownerInStock, type PartLine } from "@/lib/stock/lines/line";
import { countOf } from "@/lib/values/text";
import {
  cancelLineAction,
  issuePartsAction,
  requestAgainAction,
  reverseMovementAction,
  setAsideAction,
  takeFromEngineerAction,
} from "./actions";
import type { Deed } from "./use-deeds";

const idsOf = (rows: { id: number }[]): number[] => rows.map(({ id }) => id);

export const describeLines = (lines: PartLine[]): string =>
  lines.length === 1 && lines[0] ? describeLine(lines[0]) : countOf(lines.length, "part");

export const notNeeded = (line: PartLine): Deed => ({
  label: "Not needed",
  about: line.id,
  done: `${describeLine(line)} is marked not needed`,
  send: () => cancelLineAction(line.id),
});

const AGAIN = { ordered: "Take the order back", received: "Put back on the shelf", cancelled: "Ask again" };

export const requestedAgain = (line: PartLine, from: keyof typeof AGAIN): Deed => ({
  label: AGAIN[from],
  about: line.id,
  done: `${describeLine(line)} is requested again`,
  send: () => requestAgainAction({ id: line.id, from }),
});

export const settingAside = (line: PartLine, owner?: Owner): Deed => ({
  label: owner ? `Set aside ${owner === "brand" ? "the brand's" : "ours"}` : "Set aside",
  about: line.id,
  done: `Set aside ${describeLine(line)}`,
  send: (key) => setAsideAction({ ids: [line.id], owner }, key),
});

/** The free stock that the store would not pick for this line unasked: a brand's for a paying customer, or ours. */
export function otherStock(line: PartLine): Deed | undefined {
  const owner = ownerInStock(line) === "brand" ? "centre" : "brand";
  const canFill = isAwaited(line.state) && line.call.live && line.free[owner] >= line.quantity;
  return canFill ? settingAside(line, owner) : undefined;
}

/** The lines are of one engineer's calls. */
export const issuing = (engineerId: number, lines: PartLine[]): Deed => ({
  label: "Issue",
  about: [engineerId, idsOf(lines)],
  done: `Issued ${describeLines(lines)} to ${lines[0]?.call.engineer}`,
  send: (key) => issuePartsAction({ engineerId, lineIds: idsOf(lines) }, key),
});

export function takingBack(engineerId: number, lines: PartLine[], defectives: Defective[] = []): Deed {
  const input = { engineerId, lineIds: idsOf(lines), defectiveIds: idsOf(defectives) };
  const taken = [
    lines.length > 0 && describeLines(lines),
    defectives.length > 0 && countOf(defectives.length, "defective"),
  ];
  return {
    label: "Take back",
    about: input,
    done: `Took back ${taken.filter(Boolean).join(" and ")}`,
    send: (key) => takeFromEngineerAction(input, key),
  };
}

export const reversing = ({ id, part, quantity }: Movement): Deed => ({
  label: "Reverse the fit",
  about: id,
  done: `Reversed the fit of ${describeQuantity(part.name, quantity, part.unit)}`,
  send: (key) => reverseMovementAction(id, key),
});
