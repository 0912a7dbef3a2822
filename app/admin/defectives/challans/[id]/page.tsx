import type { ReactElement } from "react";
import { ChallanScreen } from "@/components/stock/defectives/challan-screen";
import { requireDuty } from "@/lib/web/session";

export const metadata = { title: "Challan" };

export default async function ChallanPage(props: { params: Promise<{ id: string }> }): Promise<ReactElement> {
  await requireDuty("store");
  return <ChallanScreen id={(await props.params).id} />;
}
