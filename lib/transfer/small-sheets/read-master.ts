import type { Master, MasterKind } from "@/lib/directory/masters/master";
import { findByName, nameKey } from "@/lib/directory/masters/spelling";
import { PLACEHOLDER } from "@/lib/transfer/imports/reader/cells";
import { normalisePhone } from "@/lib/values/phone";

/** A fault ends a sentence that starts with the heading and the cell's text. */
export type Cell<Value> = { value: Value | null } | { fault: string };

const ANY = /^(any|all|\*)$/i;

function engineersCalled(crew: Master[], text: string): Master[] {
  const mobile = normalisePhone(/\((\d{10})\)$/.exec(text)?.[1] ?? text);
  return crew.filter(({ name, phone }) => nameKey(name) === nameKey(text) || phone === mobile);
}

/** A name that is unknown is never made a new master: a slip would give a rate or a part that fits no call. */
export function readMaster(kind: MasterKind, text: string, masters: Master[]): Cell<number> {
  const present =
    kind === "engineer" ? engineersCalled(masters, text) : [findByName(masters, text) ?? []].flat();
  const former = masters.filter(({ formerNames }) =>
    formerNames.some((name) => nameKey(name) === nameKey(text)),
  );
  const [master, other] = present.length > 0 ? present : former;
  if (other) return { fault: "fits more than one. Give the mobile instead" };
  if (master) return { value: master.id };
  return ANY.test(text) || PLACEHOLDER.test(text) ? { value: null } : { fault: "is not in Callbook" };
}
