import { type CallChoices, listCallChoices } from "@/lib/directory/masters/call-choices";
import { findByName } from "@/lib/directory/masters/spelling";
import type { Actor } from "@/lib/platform/access/actor";
import { idInput } from "@/lib/platform/access/inputs";

/** The highest id that an input may hold. As a filter it matches nothing, and a save refuses it on its field. */
const NO_SUCH_ID = 999_999_999;

export type MasterLookup = (kind: keyof CallChoices, sent: string | number) => Promise<number | null>;

/** Turns what the API calls a master into its id: people go by id, the rest by name. Blank is null. */
export function masterLookup(actor: Actor): MasterLookup {
  let choices: Promise<CallChoices> | undefined;
  return async (kind, sent) => {
    const text = String(sent).trim();
    if (text === "") return null;
    if (kind === "engineer" || kind === "teamLeader") return idInput.safeParse(text).data ?? NO_SUCH_ID;
    choices ??= listCallChoices(actor, {});
    return findByName((await choices)[kind], text)?.id ?? NO_SUCH_ID;
  };
}
