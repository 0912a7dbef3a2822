import type { Metadata } from "next";
import type { ReactElement } from "react";
import { BusinessScreen } from "@/components/directory/business/business-screen";
import { getBusiness } from "@/lib/directory/business/business";
import { requireActor } from "@/lib/web/session";

export const metadata: Metadata = { title: "Business Details" };

export default async function BusinessPage(): Promise<ReactElement> {
  return <BusinessScreen business={await getBusiness(await requireActor("admin"), {})} />;
}
