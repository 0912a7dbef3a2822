import { type SQL, sql } from "drizzle-orm";
import type { Day } from "@/lib/values/day";
import { sameAppliance } from "./same-appliance";

/**
 * The contracts that stand, with the columns by which `sameAppliance` compares calls. With a plain `is null`, the
 * planner reads them all through the index of renewals, for each appliance.
 */
export const STANDING_CONTRACTS = `(select *, mobile as contact_number, starts_on as call_date, serial as indoor_serial,
  null::text as outdoor_serial from contracts where num_nonnulls(cancelled_on) = 0)`;

/** SQL for what people call the contract with this id, such as AMC-00012. */
export const contractNumber = (id: string): string =>
  `('AMC-' || lpad(${id}::text, greatest(5, length(${id}::text)), '0'))`;

export type Cover = {
  contractId: number;
  number: string;
  planName: string | null;
  to: Day;
  partsCovered: boolean;
};

/**
 * The contract that covers the appliance of the row `call` on its call date, or null. One that was sold on that
  * very call does not, or the repair that led to it would turn free. A service's call is covered by its own contract,
 * since it can be raised before the term or done after it.

 */
export function coverOf(call: string): SQL<Cover | null> {
  const select = `select json_build_object('contractId', cover.id, 'number', ${contractNumber("cover.id")},
      'planName', cover.plan_name, 'to', cover.ends_on, 'partsCovered', cover.parts_covered)
    from ${STANDING_CONTRACTS} cover`;
  return sql.raw(`coalesce(
    (${select} where cover.id = (select contract_id from contract_services where call_id = ${call}.id)),
    (${select}

    where ${sameAppliance(call, "cover")} and (${call}.call_date between cover.starts_on and cover.ends_on) is true
      and (cover.sold_on_call_id = ${call}.id) is not true
    order by cover.parts_covered desc, cover.ends_on desc limit 1))`) as SQL<Cover | null>;
}
