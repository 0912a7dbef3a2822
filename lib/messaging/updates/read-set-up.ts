import type { Db } from "@/db/connection";
import { publicAddress, updateTemplates } from "@/db/schema/updates";
import { withKinds } from "@/lib/messaging/broadcasts/templates";
import { currentProvider } from "@/lib/messaging/whatsapp/current-provider";
import { settings } from "@/lib/platform/settings/settings";
import type { SetUp } from "./update";

export const isOn = ({ active, provider }: SetUp): boolean =>
  active && provider === settings().WHATSAPP_PROVIDER;

export async function readSetUps(db: Db): Promise<SetUp[]> {
  return (await db.select().from(updateTemplates)) as SetUp[];
}

export async function setUpsOn(db: Db): Promise<SetUp[]> {
  return settings().WHATSAPP_PROVIDER ? (await readSetUps(db)).filter(isOn) : [];
}

/** An admin may since have said that a gateway template is marketing after all. */
export async function isMarketing(db: Db, { template }: SetUp): Promise<boolean> {
  const provider = currentProvider();
  const [now] = provider ? await withKinds(db, provider, [template]) : [];
  return (now?.marketing ?? template.marketing) === true;
}

export async function readAddress(db: Db): Promise<string | null> {
  const [stored] = await db.select().from(publicAddress);
  return stored?.origin ?? null;
}
