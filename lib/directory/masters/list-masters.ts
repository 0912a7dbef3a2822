import { ne, or, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { engineers } from "@/db/schema/masters";
import { countDevices } from "@/lib/directory/accounts/engineer-devices";
import { ADMIN, STAFF } from "@/lib/platform/access/actor";
import { byId, idInput, orEmpty, pageInput, textInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { escapeLike } from "@/lib/values/like";
import type { Page } from "@/lib/values/page";
import { normalisePhone } from "@/lib/values/phone";
import { LONG_TEXT } from "@/lib/values/text";
import { type CallUse, MASTER_KINDS, type Master, type MasterKind } from "./master";
import { findMaster, selectMasters } from "./records";
import { countCallUse } from "./references";
import { MASTER_TABLES } from "./tables";

const PAGE_SIZE = 10;

/** `devices` counts where an engineer has notifications on. */
export type MasterRow = Master & CallUse & { devices?: number };
export type MasterPage = Page<MasterRow>;

const kindInput = z.enum(MASTER_KINDS);

function matching(kind: MasterKind, search: string): SQL | undefined {
  const { name, formerNames } = MASTER_TABLES[kind].table;
  const holds = (text: SQL, part = search): SQL =>
    sql`name_key(${text}) like name_key(${`%${escapeLike(part)}%`})`;
  const byName = holds(sql`array_to_string(${name} || ${formerNames}, chr(1))`);
  if (kind !== "engineer") return byName;
  return or(
    byName,
    holds(sql`${engineers.city}`),
    holds(sql`${engineers.phone}`, normalisePhone(search) ?? search),
  );
}

/** A whole list, disabled values included. */
export const listMasters = query({
  roles: [...STAFF, "system"],
  input: z.object({ kind: kindInput }),
  async run({ db, input }): Promise<Master[]> {
    return selectMasters(db, input.kind);
  },
});

/** One page with its call counts. A page past the end gives the last one. */
export const listMasterPage = query({
  roles: ADMIN,
  input: z.object({
    kind: kindInput,
    search: orEmpty(textInput(LONG_TEXT)).optional(),
    page: pageInput,
    /** Turns to the page that holds this value, such as one just added. */
    show: idInput.nullish(),
  }),
  async run({ db, input: { kind, search, ...input } }): Promise<MasterPage> {
    const found = await selectMasters(db, kind, search ? matching(kind, search) : undefined);
    const position = found.findIndex(({ id }) => id === input.show) + 1;
    const lastPage = Math.max(1, Math.ceil(found.length / PAGE_SIZE));
    const page = Math.min(Math.ceil(position / PAGE_SIZE) || input.page, lastPage);
    const shown = found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
    const ids = shown.map(({ id }) => id);
    const callsOf = await countCallUse(db, kind, ids);
    const devicesOf = kind === "engineer" ? await countDevices(db, ids) : undefined;
    const rows = shown.map((master) => ({
      ...master,
      ...callsOf(master.id),
      devices: devicesOf?.(master.id),
    }));
    return { rows, total: found.length, page, pageSize: PAGE_SIZE };
  },
});

/** What an admin must know before changing a value's calls: how many there are now, and where they could go. */
export const viewMaster = query({
  roles: ADMIN,
  input: byId.extend({ kind: kindInput }),
  async run({ db, input: { kind, id } }): Promise<MasterRow & { others: Master[] }> {
    const master = await findMaster(db, kind, id);
    const callsOf = await countCallUse(db, kind, [id]);
    const others = await selectMasters(db, kind, ne(MASTER_TABLES[kind].table.id, id));
    return { ...master, ...callsOf(id), others };
  },
});
