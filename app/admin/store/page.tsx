import type { ReactElement } from "react";
import { StoreScreen } from "@/components/stock/store/store-screen";
import { requireDuty } from "@/lib/web/session";

export const metadata = { title: "Store" };

export default async function StorePage(): Promise<ReactElement> {
  await requireDuty("store");
  return <StoreScreen />;
}
