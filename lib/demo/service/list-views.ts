import type { Db } from "@/db/connection";
import { admins } from "@/db/schema/accounts";
import { listViews } from "@/db/schema/list-views";
import type { DemoIds } from "../generate-calls";

const COLUMNS = "columns=customer,mobile,callNumber,brand,status,engineer";

const VIEWS = [
  { name: "Today's visits", query: `visitFrom=Today&visitTo=Today&sort=engineer&${COLUMNS},route,visit` },
  { name: "Urgent", query: `overdue=true&dueSoon=true&sort=due&${COLUMNS},pincode,due` },
  { name: "Oldest open calls", query: `notClosed=true&sort=-age&${COLUMNS},product,age` },
];

/** For the admin and the first team leader. */
export async function addDemoListViews(db: Db, ids: DemoIds): Promise<void> {
  const [admin] = await db.select({ id: admins.id }).from(admins);
  const owners = [{ adminId: admin?.id }, { teamLeaderId: ids.teamLeaders[0] }];
  await db.insert(listViews).values(owners.flatMap((owner) => VIEWS.map((view) => ({ ...owner, ...view }))));
}
