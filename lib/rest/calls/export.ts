import { z } from "zod";
import { WORKBOOK_TYPE } from "@/lib/platform/sheets/workbook-type";
import { callWorkbook } from "@/lib/transfer/exports/call-workbook";
import { type ExportedPage, exportPage } from "@/lib/transfer/exports/export-calls";
import { endpoint } from "../endpoint";
import { streamResponse } from "../stream";
import { parameter } from "../wire";
import { FILTER_NAMES, filterOf, filterQuery } from "./filter";
import { callReply, wireCall } from "./reply";

async function* jsonChunks({ total, pieces }: ExportedPage, request: Request): AsyncGenerator<Uint8Array> {
  yield Buffer.from(`{"totalRecords":${total},"data":[`);
  let separator = "";
  for await (const calls of pieces) {
    if (calls.length === 0) continue;
    yield Buffer.from(separator + JSON.stringify(calls.map((call) => wireCall(call, request))).slice(1, -1));
    separator = ",";
  }
  yield Buffer.from("]}");
}

export const callExportEndpoint = endpoint({
  method: "GET",
  path: "calldetails/export",
  summary: "Stream one batch of the calls that a filter keeps, as JSON or as a workbook",
  roles: exportPage.roles,
  duty: exportPage.duty,
  query: filterQuery.extend({
    skip: parameter,
    afterId: parameter,
    limit: parameter,
    format: z.enum(["json", "xlsx"], "Must be json or xlsx").optional(),
  }),
  fieldNames: FILTER_NAMES,
  reply: z.object({ totalRecords: z.int(), data: z.array(callReply) }),
  async handle({ actor, query, request }) {
    const { skip, afterId, limit, format } = query;
    const page = await exportPage(actor, { filter: await filterOf(actor, query), skip, afterId, limit });
    if (format !== "xlsx")
      return streamResponse(jsonChunks(page, request), { "content-type": "application/json" });
    return streamResponse(callWorkbook(page.sheetRows), {
      "content-type": WORKBOOK_TYPE,
      "content-disposition": `attachment; filename="${page.fileName}"`,
    });
  },
});
