import { connection } from "@/db/client";
import { consentsOf } from "@/lib/directory/customers/answers";

/** The answer that holds for a number. */
export async function consentOf(phone: string) {
  return (await consentsOf((await connection()).db, [phone])).get(phone) ?? null;
}
