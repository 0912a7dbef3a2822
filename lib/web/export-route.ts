import type { z } from "zod";
import { exportMonth } from "@/lib/money/accountant/month";
import { differencesWorkbook, listDifferences } from "@/lib/money/claims/differences";
import { payslipWorkbook } from "@/lib/money/commissions/payslip-workbook";
import { listPayslips } from "@/lib/money/commissions/payslips";
import { dayBookWorkbook } from "@/lib/money/day-book/day-book-workbook";
import { readDayBook } from "@/lib/money/day-book/read-day-book";
import { brandStatement, statementForBrand } from "@/lib/money/statements/brands";
import { commissionStatement } from "@/lib/money/statements/commissions";
import type { Statement } from "@/lib/money/statements/statement";
import { statementWorkbook } from "@/lib/money/statements/statement-workbook";
import { authorise, type Operation } from "@/lib/platform/access/operation";
import { WORKBOOK_TYPE } from "@/lib/platform/sheets/workbook-type";
import { plainFailureResponse } from "@/lib/rest/errors";
import { readBody } from "@/lib/rest/request";
import { streamResponse } from "@/lib/rest/stream";
import { exportStock } from "@/lib/stock/reports/export-stock";
import { callWorkbook } from "@/lib/transfer/exports/call-workbook";
import { exportBatch, planExport } from "@/lib/transfer/exports/export-calls";
import { withProgress } from "@/lib/transfer/exports/frames";
import { exportRates, rateWorkbook } from "@/lib/transfer/rates/export-rates";
import { callingActor } from "./session";

// These reads are posted, because a search for a pasted column of call numbers can outgrow a URL.
function postedRead<Schema extends z.ZodType, Data>(
  operation: Operation<Schema, Data>,
  respond: (data: Data) => Response,
): (request: Request) => Promise<Response> {
  return async (request) => {
    try {
      const actor = await callingActor();
      authorise(actor, operation);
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

function workbookResponse(chunks: AsyncGenerator<Uint8Array>): Response {
  return streamResponse(chunks, { "content-type": WORKBOOK_TYPE, "cache-control": "no-store" });
}

const statementResponse = (statement: Statement): Response => workbookResponse(statementWorkbook(statement));

export const answerPayslipExport = postedRead(listPayslips, (slips) =>
  workbookResponse(payslipWorkbook(slips)),
);

export const answerDayBookExport = postedRead(readDayBook, (book) => workbookResponse(dayBookWorkbook(book)));

export const answerCommissionExport = postedRead(commissionStatement, statementResponse);

export const answerBrandExport = postedRead(brandStatement, statementResponse);

export const answerRateExport = postedRead(exportRates, (rates) => workbookResponse(rateWorkbook(rates)));

export const answerStockExport = postedRead(exportStock, workbookResponse);

export const answerMonthExport = postedRead(exportMonth, ({ type, chunks }) =>
  streamResponse(chunks, { "content-type": type, "cache-control": "no-store" }),
);

export const answerForBrandExport = postedRead(statementForBrand, statementResponse);

export const answerDifferencesExport = postedRead(listDifferences, (rows) =>
  workbookResponse(differencesWorkbook(rows)),
);
