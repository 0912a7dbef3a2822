import { type SQL, sql } from "drizzle-orm";
import { ownMobile } from "./keys";

/**
 * To join laterally: the row of `customers` for whoever has this mobile, if staff have corrected it. There is none for
 * a number that was a dealer's on that day, since his details say nothing of whose appliance it was.
 */
export function correctedOwner(mobile: string, day: string): SQL {
  return sql.raw(`(select main.* from (select ${mobile} as contact_number, ${day} as call_date) asked
    join customers own on own.mobile = asked.contact_number
    join customers main on main.mobile = coalesce(own.main_mobile, own.mobile)
    where case when main.corrected_at is not null then ${ownMobile("asked")} is not null end offset 0)`);
}
