import { z } from "zod";
import { ADMIN } from "@/lib/access/actor";
import { textInput } from "@/lib/access/inputs";
import { command } from "@/lib/access/operation";
import { Refusal } from "@/lib/access/refusal";
import { SHORT_TEXT } from "@/lib/values/text";
import type { Choice } from "./call-choices";
import { closesByDefault } from "./closing-names";
import { MASTER_TABLES } from "./tables";

export const createMaster = command({
  roles: ADMIN,
  input: z.object({
    kind: z.enum(["brand", "product", "warranty", "serviceType", "jobStatus"]),
    name: textInput(SHORT_TEXT),
  }),
  async run({ db, input: { kind, name } }): Promise<Choice> {
    const { table } = MASTER_TABLES[kind];
    const [created] = await db
      .insert(table)
      .values({ name, ...(kind === "jobStatus" && { closesCall: closesByDefault(name) }) })
      .onConflictDoNothing()
      .returning({ id: table.id, name: table.name, active: table.active });
    if (!created) throw Refusal.onField("conflict", "name", `${name} already exists`);
    return created;
  },
});
