import { desc, isNotNull, sql } from "drizzle-orm";
import { z } from "zod";
import { imports } from "@/db/schema/imports";
import { pageInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { pageWithin } from "@/lib/values/page";
import type { ImportReport } from "../report";
import { whyNotUndo } from "./may-undo";

const PAGE_SIZE = 20;

export type ListedImport = {
  id: number;
  fileName: string;
  actorName: string;
  at: string;
  counts: ImportReport["counts"];
  undoneAt: string | null;
  mayUndo: boolean;
};

export type ImportPage = { rows: ListedImport[]; page: number; pageSize: number; total: number };

/** Finished imports, newest first. A page past the end gives the last one. */
export const listImports = query({
  roles: ["admin"],
  duty: "imports",
  input: z.object({ page: pageInput }),
  async run({ db, actor, input }): Promise<ImportPage> {
    const finished = isNotNull(imports.committedAt);
    const total = await db.$count(imports, finished);
    const page = pageWithin(input.page, total, PAGE_SIZE);
    const found = await db
      .select({
        id: imports.id,
        fileName: imports.fileName,
        actorName: imports.actorName,
        madeBy: { actorRole: imports.actorRole, actorId: imports.actorId, plan: imports.plan },
        committedAt: imports.committedAt,
        undoneAt: imports.undoneAt,
        counts: sql<string>`report ->> 'counts'`,
      })
      .from(imports)
      .where(finished)
      .orderBy(desc(imports.committedAt), desc(imports.id))
      .limit(PAGE_SIZE)
      .offset((page - 1) * PAGE_SIZE);
    const rows = found.map(({ committedAt, undoneAt, counts, madeBy, ...row }) => ({
      ...row,
      at: committedAt?.toISOString() ?? "",
      counts: { updated: 0, ...JSON.parse(counts) },
      undoneAt: undoneAt?.toISOString() ?? null,
      mayUndo: whyNotUndo(actor, madeBy) === null,
    }));
    return { rows, page, pageSize: PAGE_SIZE, total };
  },
});
