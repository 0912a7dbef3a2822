import type { Db } from "@/db/connection";
import { admins } from "@/db/schema/accounts";
import type { SignedIn } from "@/lib/platform/access/actor";

export async function demoAdmin(db: Db): Promise<SignedIn> {
  const [admin] = await db.select({ id: admins.id, name: admins.name }).from(admins).limit(1);
  if (!admin) throw new Error("The demo has no admin");
  return { ...admin, role: "admin", mustChangePassword: false };
}
