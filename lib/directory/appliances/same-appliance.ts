import { numbersOf } from "@/lib/directory/customers/own-numbers";
import { ownMobile, ownSerial, realSerial, SERIAL_COLUMNS } from "./keys";

// The one definition of "the same appliance". Changing it needs a migration that empties `is_repeat` for every call,
// in `repeat_marks`.

/** A serial that was typed into the other box, or with other spaces and dashes, does not differ. */
function serialsDiffer(one: string, other: string): string {
  const bare = (serial: string): string => `translate(lower(${serial}), ' -./', '')`;
  const inBox = ([box, otherBox]: readonly string[]): string =>
    `(${bare(realSerial(`${one}.${box}`))} <> ${bare(realSerial(`${other}.${box}`))}
      and ${bare(`${one}.${box}`)} is distinct from ${bare(`${other}.${otherBox}`)}
      and ${bare(`${other}.${box}`)} is distinct from ${bare(`${one}.${otherBox}`)}) is true`;
  return `(${inBox(SERIAL_COLUMNS)} or ${inBox(SERIAL_COLUMNS.toReversed())})`;
}

/**
 * One brand, no serial that differs, and either a serial in common or one customer's product. Both are aliases of rows
 * with a call's mobile, date, brand, product and serials. `known` is at hand, and each branch finds `sought` by index.
 */
export function sameAppliance(known: string, sought: string): string {
  const serials = `array[${SERIAL_COLUMNS.map((column) => ownSerial(`${known}.${column}`))}]`;
  // `is true` hides a test from the planner, which would else read a whole brand's index for each call.
  // `is not null` lets it drop that branch for contracts, which have no such serial and so no index of it.
  return `((${sought}.brand_id = ${known}.brand_id and not ${serialsDiffer(known, sought)}) is true
    and (lower(${sought}.indoor_serial) = any(${serials})
      or (${sought}.outdoor_serial is not null and lower(${sought}.outdoor_serial) = any(${serials}))
      or (${sought}.contact_number = any(${numbersOf(ownMobile(known))})
        and (${sought}.product_id = ${known}.product_id and ${ownMobile(sought)} is not null) is true)))`;
}

/**
 * A cheap test that is true wherever `sameAppliance` could match one of `rows`, a table and a condition on it as
 * `sought`. Most appliances have one call and no contract, so a long list asks this first.
 */
export function mayHaveMatch(known: string, rows: string, condition = "true"): string {
  const sharing = (key: string): string =>
    `exists (select from ${rows} sought where ${key} and (${condition}) is true offset 0)`;
  const bySerial = SERIAL_COLUMNS.flatMap((box) =>
    SERIAL_COLUMNS.map(
      (own) =>
        `(${known}.${own} is not null and ${sharing(`sought.${box} is not null and lower(sought.${box}) = lower(${known}.${own})`)})`,
    ),
  );
  const merged = `${known}.contact_number in (
    select unnest(array[mobile, main_mobile]) from customers where main_mobile is not null)`;
  return `(${[merged, sharing(`sought.contact_number = ${known}.contact_number`), ...bySerial].join(" or ")})`;
}
