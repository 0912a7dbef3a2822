import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryJson, readReport } from "@/db/connection";
import { contractNumber, STANDING_CONTRACTS } from "@/lib/directory/appliances/cover";
import { sameAppliance } from "@/lib/directory/appliances/same-appliance";
import { STAFF } from "@/lib/platform/access/actor";
import { byId, dayInput, orEmpty, pageInput, textInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { readPage } from "@/lib/platform/database/read-page";
import { today } from "@/lib/platform/settings/today";
import { addDays, type Day } from "@/lib/values/day";
import type { DayRange } from "@/lib/values/day-range";
import { escapeLike } from "@/lib/values/like";
import type { Page } from "@/lib/values/page";
import { SHORT_TEXT } from "@/lib/values/text";
import type { Contract, ContractService } from "./contract";
import { searchByMobile } from "./search-by-mobile";
import { findContract, SERVICE, SERVICE_STATE, selectContracts, WITH_CALL } from "./select-contracts";

export const ENDING_DAYS = 30;

/** The lists of what is ending look this far back and forward, unless they are told. */
export function endingRange({ from, to }: { from?: Day | null; to?: Day | null }): DayRange {
  return { from: from ?? addDays(today(), -ENDING_DAYS), to: to ?? addDays(today(), ENDING_DAYS) };
}

/**
 * `from` and `where` for the contracts, called `later`, that follow this one and were not sold as renewals. In many
 * registers a year starts on the day that the last one ends.
 */
export function following(id: SQL | number): SQL {
  return sql`from ${sql.raw(`${STANDING_CONTRACTS} own, ${STANDING_CONTRACTS} later`)}
    where own.id = ${id} and ${sql.raw(sameAppliance("own", "later"))}
      and (later.starts_on >= own.ends_on and later.id <> own.id and later.renews_id is null) is true`;
}

/** The contracts, called `c`, that end in these days and that no other follows, whether sold as a renewal or not. */
export function endingBetween(from: Day, to: Day): SQL {
  return sql`c.cancelled_on is null and c.ends_on between ${from}::text::date and ${to}::text::date
    and not exists (select from contracts where renews_id = c.id and cancelled_on is null)
    and not exists (select ${following(sql`c.id`)})`;
}

function matching(search: string | null | undefined): SQL {
  if (!search) return sql`true`;
  const byMobile = searchByMobile(search, sql`c.mobile`, sql`c.serial`);
  if (byMobile) return byMobile;
  const [, number] = /^amc[ -]*(\d{1,9})$/i.exec(search) ?? [];
  if (number) return sql`(c.id = ${Number(number)} or c.serial = ${search})`;
  return sql`concat_ws(E'\\n', ${sql.raw(contractNumber("c.id"))}, c.name, c.mobile, c.serial) ilike ${`%${escapeLike(search)}%`}`;
}

async function count(db: Db, from: SQL): Promise<number> {
  const [row] = await queryJson<{ count: number }>(db, sql`select count(*) from ${from}`);
  return row?.count ?? 0;
}

const listInput = z.object({ search: orEmpty(textInput(200)).optional(), page: pageInput });
const day = orEmpty(dayInput).optional();

/** Newest first, or with `ending`, those that want renewing, soonest first. */
export const listContracts = query({
  roles: STAFF,
  input: listInput.extend({ ending: z.boolean().default(false), from: day, to: day }),
  run: ({ db, input: { search, page, ending, ...days } }): Promise<Page<Contract>> =>
    readReport(db, async (tx) => {
      const { from, to } = endingRange(days);
      const where = sql`${matching(search)} and ${ending ? endingBetween(from, to) : sql`true`}`;
      const order = ending ? sql`c.ends_on, c.id` : sql`c.id desc`;
      return readPage(page, await count(tx, sql`contracts c where ${where}`), (paging) =>
        selectContracts(tx, where, order, paging),
      );
    }),
});

const FOUND_CONTRACTS = 3;

/** The newest few that match, for the search in the top bar. */
export const findContracts = query({
  roles: STAFF,
  input: z.object({ search: textInput(SHORT_TEXT) }),
  run: ({ db, input }): Promise<Contract[]> =>
    selectContracts(db, matching(input.search), sql`c.id desc`, sql`limit ${FOUND_CONTRACTS}`),
});

export type OwedService = ContractService & {
  contract: Pick<Contract, "id" | "number" | "name" | "mobile" | "brand" | "product" | "from" | "to">;
};

/** The services that are promised and not done, by due day. Those of a contract that has ended are still owed. */
export const listOwedServices = query({
  roles: STAFF,
  input: listInput.extend({ overdue: z.boolean().default(false) }),
  run: ({ db, input: { search, page, overdue } }): Promise<Page<OwedService>> =>
    readReport(db, async (tx) => {
      const owed = sql`contract_services s join contracts c on c.id = s.contract_id ${WITH_CALL}
        where ${SERVICE_STATE} in ('planned', 'open', 'dropped') and ${matching(search)}`;
      const listed = overdue ? sql`${owed} and s.due_on < ${today()}::text::date` : owed;
      return readPage(page, await count(tx, listed), async (paging) => {
        const rows = await queryJson<{ service: ContractService; contract: OwedService["contract"] }>(
          tx,
          sql`select ${SERVICE} as service, json_build_object('id', c.id, 'number', ${sql.raw(contractNumber("c.id"))},
              'name', c.name, 'mobile', c.mobile, 'brand', (select name from brands where id = c.brand_id),
              'product', (select name from products where id = c.product_id), 'from', c.starts_on, 'to', c.ends_on) as contract
            from ${listed} order by s.due_on, s.id ${paging}`,
        );
        return rows.map(({ service, contract }) => ({ ...service, contract }));
      });
    }),
});

export const getContract = query({
  roles: STAFF,
  input: byId,
  run: ({ db, input }): Promise<Contract> => findContract(db, input.id),
});
