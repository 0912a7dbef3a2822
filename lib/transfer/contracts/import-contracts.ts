import { z } from "zod";
import type { Db } from "@/db/connection";
import { readPlans } from "@/lib/care/contracts/plans";
import { lockContracts } from "@/lib/care/contracts/select-contracts";
import { RAISED_DAYS_AHEAD } from "@/lib/care/contracts/term";
import { lockMasterLists, selectMasters } from "@/lib/directory/masters/records";
import { ADMIN } from "@/lib/platform/access/actor";
import { command, query } from "@/lib/platform/access/operation";
import { settings } from "@/lib/platform/settings/settings";
import { today } from "@/lib/platform/settings/today";
import { excerpt } from "@/lib/transfer/imports/reader/table";
import { sheetRowInput } from "@/lib/transfer/small-sheets/inputs";
import { addDays } from "@/lib/values/day";
import { countOf } from "@/lib/values/text";
import { matchStored } from "./match-stored";
import { type Listed, type Reading, readContractRow } from "./read-contract-row";
import {
  CONTRACT_COLUMNS,
  type ContractCounts,
  type ContractReport,
  cellOf,
  MOST_CONTRACT_ROWS,
  type Register,
  type Remark,
} from "./sheet";
import { storeContracts } from "./store-contracts";

const SHOWN = 50;

const registerInput = z.object({
  rows: z.array(sheetRowInput(CONTRACT_COLUMNS.length)).max(MOST_CONTRACT_ROWS),
  dateOrder: z.enum(["dayFirst", "monthFirst"]),
  decimalMark: z.enum([".", ","]),
  forgetOverdue: z.boolean().optional(),
});

async function readingOf(
  db: Db,
  { dateOrder, decimalMark, forgetOverdue = false }: Register,
): Promise<Reading> {
  return {
    masters: { brand: await selectMasters(db, "brand"), product: await selectMasters(db, "product") },
    plans: await readPlans(db),
    style: { dateOrder, decimalMark, isExport: false },
    clock: { today: today(), timeZone: settings().TIME_ZONE },
    forgetOverdue,
  };
}

function shown(row: Listed, { masters }: Reading): ContractReport["added"][number] {
  const { line, name, from, to, price, services } = row;
  const brand = masters.brand.find(({ id }) => id === row.brandId)?.name;
  const product = masters.product.find(({ id }) => id === row.productId)?.name;
  const done = services.filter(({ doneEarlier }) => doneEarlier).length;
  return {
    ...{ line, name, from, to, price },
    appliance: [brand, product, row.serial].filter(Boolean).join(" "),
    services: `${done} of ${countOf(services.length, "service")} done${row.partsCovered ? " · parts covered" : ""}`,
  };
}

async function judge(db: Db, register: Register): Promise<{ added: Listed[]; report: ContractReport }> {
  const reading = await readingOf(db, register);
  const listed: Listed[] = [];
  const rejected: Remark[] = [];
  for (const row of register.rows) {
    const read = readContractRow(row, reading);
    if (typeof read !== "string") listed.push(read);
    else rejected.push({ line: row.line, name: excerpt(cellOf(row, "name")), reason: read });
  }
  const { added, known, clashes } = await matchStored(db, listed);
  for (const { row, reason } of clashes) rejected.push({ line: row.line, name: row.name, reason });

  const services = added.flatMap((row) => row.services);
  const owed = services.filter(({ doneEarlier }) => !doneEarlier);
  const raisedTo = addDays(reading.clock.today, RAISED_DAYS_AHEAD);
  const report: ContractReport = {
    counts: {
      ...{ added: added.length, known, rejected: rejected.length },
      calls: owed.filter(({ dueOn }) => dueOn <= raisedTo).length,
      overdue: owed.filter(({ dueOn }) => dueOn < reading.clock.today).length,
      doneEarlier: services.length - owed.length,
    },
    added: added.slice(0, SHOWN).map((row) => shown(row, reading)),
    rejected: rejected.sort((a, b) => a.line - b.line),
    warnings: added.flatMap(({ line, name, warnings }) => warnings.map((reason) => ({ line, name, reason }))),
  };
  return { added, report };
}

const IMPORTERS = { roles: ADMIN, duty: "imports", input: registerInput, lane: "long" } as const;

export const previewContractImport = query({
  ...IMPORTERS,
  run: async ({ db, input }): Promise<ContractReport> => (await judge(db, input)).report,
});

/** Skips the contracts that are here already, so the same file twice adds nothing. */
export const importContracts = command({
  ...IMPORTERS,
  keyedAs: "importContracts",
  async run({ db, actor, input }): Promise<ContractCounts> {
    await lockContracts(db);
    await lockMasterLists(db);
    const { added, report } = await judge(db, input);
    await storeContracts(db, actor, added);
    return report.counts;
  },
});
