import { sql } from "drizzle-orm";
import { z } from "zod";
import { idInput, orEmpty, textInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { workbookChunks } from "@/lib/platform/sheets/workbook";
import { BY_NAME, partCondition, partFilterInput } from "@/lib/stock/catalogue/list-parts";
import { seesCosts, selectParts } from "@/lib/stock/catalogue/select-parts";
import { STOREKEEPERS } from "@/lib/stock/catalogue/storekeepers";
import { defectiveFilterInput, readDefectives } from "@/lib/stock/defectives/list-defectives";
import { supplierOf } from "@/lib/stock/lines/line";
import { readQueue } from "@/lib/stock/store/view-queue";
import { SHORT_TEXT } from "@/lib/values/text";
import { AWAITED, CATALOGUE, DEFECTIVES, LEDGER, type StockColumn, TO_ORDER, USE, VALUE } from "./columns";
import { readLedger } from "./part-ledger";
import { monthsInput, readPartStock, readPartUse } from "./summaries";

const A_PIECE = 2000;

const named = <Name extends string>(name: Name) => ({ sheet: z.literal(name) });

const sheetInput = z.discriminatedUnion("sheet", [
  partFilterInput.extend(named("catalogue")),
  z.object({ ...named("toOrder"), brand: orEmpty(textInput(SHORT_TEXT)).optional() }),
  z.object(named("awaited")),
  z.object(named("value")),
  z.object({ ...named("ledger"), partId: idInput }),
  monthsInput.safeExtend(named("use")),
  defectiveFilterInput.extend(named("defectives")),
]);

export type StockSheet = z.input<typeof sheetInput>;

/** The bytes of a workbook. */
export const exportStock = query({
  ...STOREKEEPERS,
  input: sheetInput,
  lane: "long",
  async run({ db, actor, input }): Promise<AsyncGenerator<Uint8Array>> {
    function workbook<Row>(name: string, all: StockColumn<Row>[], rows: Row[]): AsyncGenerator<Uint8Array> {
      async function* pieces(): AsyncGenerator<Row[]> {
        for (let start = 0; start < rows.length; start += A_PIECE) yield rows.slice(start, start + A_PIECE);
      }
      const columns = all.filter(({ secret }) => !secret || seesCosts(actor));
      return workbookChunks({ name, columns, pieces: pieces() });
    }
    switch (input.sheet) {
      case "catalogue":
        return workbook(
          "Parts",
          CATALOGUE,
          await selectParts(db, actor, sql`${partCondition(input)} order by ${BY_NAME}`),
        );
      case "toOrder": {
        const lines = (await readQueue(db, actor)).toOrder.filter(
          (line) => !input.brand || supplierOf(line) === input.brand,
        );
        return workbook(
          "To order",
          TO_ORDER,
          lines.sort((a, b) => supplierOf(a).localeCompare(supplierOf(b))),
        );
      }
      case "awaited":
        return workbook("Awaited", AWAITED, (await readQueue(db, actor)).awaited);
      case "value":
        return workbook("Stock value", VALUE, await readPartStock(db, actor));
      case "ledger":
        return workbook("Ledger", LEDGER, (await readLedger(db, actor, input.partId, null, null)).reverse());
      case "use":
        return workbook("Parts used", USE, await readPartUse(db, actor, input));
      case "defectives":
        return workbook("Defectives", DEFECTIVES, await readDefectives(db, actor, input));
    }
  },
});
