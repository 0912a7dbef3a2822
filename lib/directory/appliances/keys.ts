import { PLACEHOLDER_MOBILE } from "@/lib/values/phone";

// SQL for the serials and the mobile that tell whose appliance a call is about. Each is null where it tells nothing.
// The limits on calls also bound the work of comparing a call with the others that share its key.

export const SERIAL_COLUMNS = ["indoor_serial", "outdoor_serial"] as const;
export const SHARING_DAYS = 30;

const MOST_NAMES_ON_A_MOBILE = 5;
const MOST_CALLS_ON_A_MOBILE = 100;
const MOST_CALLS_ON_A_SERIAL = 50;

/** The lowered serial, or null for what people type when there is none: NA, 0, 0000, 1111, 12345. */
export function realSerial(column: string): string {
  return `case when length(${column}) >= 4 and ${column} ~ '[1-9]'
    and translate(${column}, left(${column}, 1) || ' -./', '') <> '' and strpos('01234567890', ${column}) = 0
    then lower(${column}) end`;
}

/** Also null for one that no single appliance could have, such as a model number in the serial's column. */
export function ownSerial(column: string): string {
  const holders = SERIAL_COLUMNS.map(
    (box) => `select from calls holder where lower(holder.${box}) = lower(${column})`,
  );
  return `case when ${realSerial(column)} is not null
    and not exists (${holders.join(" union all ")} offset ${MOST_CALLS_ON_A_SERIAL}) then lower(${column}) end`;
}

export function realMobile(column: string): string {
  return `case when ${column} !~ '${PLACEHOLDER_MOBILE.source}' then ${column} end`;
}

/** Also null for a dealer's: under too many names in any 30 days that hold the call, or on too many calls near it. */
export function ownMobile(call: string): string {
  const mobile = `${call}.contact_number`;
  const reach = SHARING_DAYS - 1;
  const sharing = (alias: string, from: string, to: string): string =>
    `from calls ${alias} where ${alias}.contact_number = ${mobile} and ${alias}.call_date between ${from} and ${to}
      and (${alias}.deleted_at is null) is true`;
  const earliest = `${call}.call_date - ${reach}`;
  const near = `select ${sharing("near", earliest, `${call}.call_date + ${reach}`)}`;
  const names = `select count(distinct lower(named.customer_name))
    ${sharing("named", "opening.call_date", `opening.call_date + ${reach}`)}`;
  return `case
    when ${realMobile(mobile)} is null then null
    when not exists (${near} offset ${MOST_NAMES_ON_A_MOBILE}) then ${mobile}
    when exists (${near} offset ${MOST_CALLS_ON_A_MOBILE}) then null
    when not exists (
      select ${sharing("opening", earliest, `${call}.call_date`)} and (${names}) > ${MOST_NAMES_ON_A_MOBILE}
    ) then ${mobile}
  end`;
}
