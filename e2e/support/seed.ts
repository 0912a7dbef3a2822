import { inspect } from "./inspect";
import type { Server } from "./server";

/** Runs SQL on a server's database, stopping the server meanwhile because the folder takes one process. */
export async function seed(server: Server, statements: string) {
  await server.stop();
  // Else `current_date` is a day behind the centre's for the first hours after its midnight.
  await inspect({ dataDir: server.dataDir }, (sql) => sql(`set time zone 'Asia/Kolkata'; ${statements}`));
  await server.start();
}

/**
 * Statements to follow SQL that sets `collected`. Each such amount becomes cash that the call's engineer took on `day`
 * and still holds.
 */
export const collectedAsCash = (day = "current_date") => `;
  with taken as (
    insert into payments (call_id, kind, amount, method, engineer_id, taken_by_name, day)
    select calls.id, 'entered', collected, 'cash', engineer_id, engineers.name, ${day}
    from calls left join engineers on engineers.id = engineer_id
    where collected <> 0 and not exists (select from payments where call_id = calls.id) order by calls.id
    returning call_id, engineer_id, amount, day
  )
  insert into balances (call_id, engineer_id, holds, to_confirm, since)
  select call_id, engineer_id, amount, 0, day from taken;`;
