import { createHash } from "node:crypto";
import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { calls } from "@/db/schema/calls";
import { pastedLists } from "@/db/schema/pasted-lists";
import { STAFF } from "@/lib/platform/access/actor";
import { textInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { normalisePhone } from "@/lib/values/phone";
import { SHORT_TEXT } from "@/lib/values/text";
import { MAX_PASTED, PASTE_AT_MOST } from "./rules";

/** Keeps a column of call numbers or mobiles, and returns its key: the count, then a digest of the lines. */
export const keepPastedList = command({
  roles: STAFF,
  input: z.object({ lines: z.array(textInput(SHORT_TEXT)).min(1).max(MAX_PASTED, PASTE_AT_MOST) }),
  async run({ db, input }): Promise<string> {
    const lines = [...new Set(input.lines)].sort();
    const digest = createHash("sha256").update(JSON.stringify(lines)).digest("hex");
    const key = `${lines.length}-${digest.slice(0, 20)}`;
    const phones = lines.flatMap((line) => normalisePhone(line) ?? []);
    await db.insert(pastedLists).values({ key, lines, phones }).onConflictDoNothing();
    return key;
  },
});

/** Each part finds its calls through an index, whatever else is filtered. */
export function inPastedList(key: string): SQL {
  const each = (column: SQL): SQL => sql`array(select ${column} from ${pastedLists} where key = ${key})`;
  return sql`${calls.id} in (
    select id from calls where lower(call_number) = any (${each(sql`lower(unnest(lines))`)})
    union select id from calls where contact_number = any (${each(sql`unnest(phones)`)})
    union select id from calls
      where whatsapp_number = any (${each(sql`unnest(phones)`)}) and whatsapp_number <> contact_number)`;
}
