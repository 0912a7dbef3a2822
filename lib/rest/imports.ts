import { z } from "zod";
import { importFile } from "@/lib/transfer/imports/import-file";
import { MAX_FILE_BYTES } from "@/lib/transfer/imports/reader/limits";
import { startImport } from "@/lib/transfer/imports/staging";
import { holdingFile } from "@/lib/transfer/imports/turns";
import { type Endpoint, endpoint } from "./endpoint";

const FORM_OVERHEAD = 100_000;

const texts = z.array(z.string());

const upload = endpoint({
  method: "POST",
  path: "calldetails/uploadexcel",
  summary: "Import calls from a .csv, .xlsx, .xls, .xlsb, .ods, .tsv or .txt file",
  roles: startImport.roles,
  duty: startImport.duty,
  accepts: { multipart: MAX_FILE_BYTES + FORM_OVERHEAD },
  body: z.object({ file: z.file({ error: "Send one file in the field named file" }) }),
  reply: z.object({
    createdBusinesses: texts,
    duplicatesInFile: texts,
    duplicatesInDB: texts,
    repeatCustomers: texts,
    rejected: z.array(z.object({ line: z.int(), column: z.string(), value: z.string(), reason: z.string() })),
    warnings: texts,
    dateOrder: z.enum(["dayFirst", "monthFirst"]),
    ignoredColumns: texts,
    createdMasters: z.record(z.string(), texts),
  }),
  async handle({ actor, body: { file } }) {
    const result = await importFile(actor, {
      name: file.name,
      bytes: new Uint8Array(await file.arrayBuffer()),
    });
    const { duplicates, rejected, warnings, dateOrder, ignoredColumns, createdMasters } = result;
    const mobiles = (rows: { contactNumber: string }[]): string[] => rows.map((row) => row.contactNumber);
    return {
      createdBusinesses: result.createdIds.map(String),
      duplicatesInFile: mobiles(duplicates.filter(({ found }) => found === "file")),
      duplicatesInDB: mobiles(duplicates.filter(({ found }) => found !== "file")),
      repeatCustomers: mobiles(result.repeatCustomers),
      rejected,
      warnings,
      dateOrder,
      ignoredColumns,
      createdMasters,
    };
  },
});

/** The turn is taken before the body is read. A body that declares no length may be of any. */
export const uploadEndpoint: Endpoint = {
  ...upload,
  answer: (incoming) =>
    holdingFile(Number(incoming.request.headers.get("content-length") ?? MAX_FILE_BYTES), () =>
      upload.answer(incoming),
    ),
};
