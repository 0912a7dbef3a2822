import type { Db } from "@/db/connection";
import { type Job, OWN_ORIGIN } from "@/lib/field/engineer-jobs/job";
import { skipReasons } from "@/lib/messaging/broadcasts/audience";
import { readCallStandings } from "./read-facts";
import { isOn, readAddress, readSetUps } from "./read-set-up";
import type { CallKind } from "./update";
import { chatWords } from "./words";

/** `text` has `OWN_ORIGIN` where the browser must put its own address. */
export type Chat = { kind: CallKind; phone: string; text: string; isTrue: boolean };

/** Each call's words to send by hand, for those of `kinds` that do not go by themselves, and for all of `failed`. */
export async function readChats(
  db: Db,
  callIds: number[],
  kinds: CallKind[],
  failed: CallKind[] = [],
  link: "call" | "view" = "call",
): Promise<Map<number, Chat[]>> {
  const setUps = await readSetUps(db);
  const byHand = kinds.filter(
    (kind) => failed.includes(kind) || !setUps.some((setUp) => setUp.kind === kind && isOn(setUp)),
  );
  const standings = byHand.length > 0 ? await readCallStandings(db, callIds, link) : [];
  if (standings.length === 0) return new Map();
  const origin = (await readAddress(db)) ?? OWN_ORIGIN;
  const refused = await skipReasons(db, [...new Set(standings.map(({ phone }) => phone))], false);
  const entries = standings
    .filter(({ phone }) => !refused.has(phone))
    .map(({ id, phone, of }): [number, Chat[]] => [
      id,
      byHand.map((kind) => {
        const { news, facts } = of(kind);
        // An offer's words are not for everyone.
        const setUp = setUps.find((each) => each.kind === kind && !each.template.marketing);
        return { kind, phone, text: chatWords(kind, setUp, facts, origin), isTrue: news !== null };
      }),
    ]);
  return new Map(entries);
}

/** A phone gets them all beforehand, since it takes its steps without a signal too. */
export async function readJobChats(db: Db, callIds: number[]): Promise<Map<number, Job["chats"]>> {
  // With the full tracking link, the engineer could rate his own job onto his scorecard.
  const chats = await readChats(db, callIds, ["onTheWay", "part", "finished"], [], "view");
  const steps: Partial<Record<CallKind, string>> = { part: "needsPart", finished: "done" };
  return new Map(
    [...chats].map(([id, own]) => [
      id,
      Object.fromEntries(own.map(({ kind, text }) => [steps[kind] ?? kind, text])),
    ]),
  );
}
