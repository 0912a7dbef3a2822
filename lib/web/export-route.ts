import type { z } from "zod";
import { authorise, type Operation } from "@/lib/access/operation";
import { callWorkbook } from "@/lib/exports/call-workbook";
import { exportBatch, planExport } from "@/lib/exports/export-calls";
import { withProgress } from "@/lib/exports/frames";
import { WORKBOOK_TYPE } from "@/lib/exports/workbook-type";
import { plainFailureResponse } from "@/lib/rest/errors";
import { readBody } from "@/lib/rest/request";
import { streamResponse } from "@/lib/rest/stream";
import { brandStatement } from "@/lib/statements/brands";
import { commissionStatement } from "@/lib/statements/commissions";
import type { Statement } from "@/lib/statements/statement";
import { statementWorkbook } from "@/lib/statements/statement-workbook";
import { callingActor } from "./session";

// These reads are posted, because a search for a pasted column of call numbers can outgrow a URL.
function postedRead<Schema extends z.ZodType, Data>(
  operation: Operation<Schema, Data>,
  respond: (data: Data) => Response,
): (request: Request) => Promise<Response> {
  return async (request) => {
    try {
      const actor = await callingActor();
      authorise(actor, operation.roles, false);
      return respond(await operation(actor, (await readBody(request)) as z.input<Schema>));
    } catch (error) {
      return plainFailureResponse(error);
    }
  };
}

export const answerExportPlan = postedRead(planExport, (batches) => Response.json(batches));

export const answerExportBatch = postedRead(exportBatch, (pieces) =>
  streamResponse(withProgress(pieces, callWorkbook), {
    "content-type": "application/octet-stream",
    // Compressing or buffering on the way would hold back the progress.
    "cache-control": "no-store, no-transform",
  }),
);

function statementResponse(statement: Statement): Response {
  return streamResponse(statementWorkbook(statement), {
    "content-type": WORKBOOK_TYPE,
    "cache-control": "no-store",
  });
}

export const answerCommissionExport = postedRead(commissionStatement, statementResponse);

export const answerBrandExport = postedRead(brandStatement, statementResponse);
