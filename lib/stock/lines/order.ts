import { z } from "zod";
import { byId, dayInput, idInput, orEmpty } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { listInput, noteInput } from "@/lib/stock/catalogue/inputs";
import { lockStock } from "@/lib/stock/catalogue/lock-stock";
import { STOREKEEPERS } from "@/lib/stock/catalogue/storekeepers";
import type { PartLine } from "./line";
import { lockLine, lockLinesById } from "./select-lines";
import { AWAITED_AGAIN, changeLine, checkLive, checkState } from "./write-line";

/** With `correcting`, it changes the number or day of lines that are ordered already. */
export const orderLines = command({
  ...STOREKEEPERS,
  keyedAs: "orderLines",
  input: z.object({
    ids: listInput(idInput),
    orderNumber: noteInput,
    expectedDay: orEmpty(dayInput).default(null),
    correcting: z.boolean("Must be true or false").default(false),
  }),
  async run({ db, actor, input: { ids, orderNumber, expectedDay, correcting } }): Promise<PartLine[]> {
    await lockStock(db);
    const ordered: PartLine[] = [];
    for (const line of await lockLinesById(db, ids)) {
      checkState(line, [correcting ? "ordered" : "requested"]);
      if (!correcting) checkLive(line.call);
      const deed = { deed: "ordered", detail: orderNumber, day: expectedDay } as const;
      ordered.push(await changeLine(db, actor, line, { state: "ordered", orderNumber, expectedDay }, deed));
    }
    return ordered;
  },
});

/** Takes back an order, a setting aside or a "not needed", so that the part is requested again. */
export const requestAgain = command({
  ...STOREKEEPERS,
  input: byId.extend({
    /** The state that the sender saw. */
    from: z.enum(["ordered", "received", "cancelled"], "Must be ordered, received or cancelled"),
  }),
  async run({ db, actor, input: { id, from } }): Promise<PartLine> {
    await lockStock(db);
    const line = await lockLine(db, id);
    if (line.state === "requested") return line;
    checkState(line, [from]);
    if (from === "cancelled") checkLive(line.call);
    return changeLine(db, actor, line, AWAITED_AGAIN, {
      deed: from === "ordered" ? "unordered" : "released",
    });
  },
});
