import type { ReactElement, ReactNode } from "react";
import { BusinessProvider } from "@/components/shell/business-context";
import { getBusiness } from "@/lib/directory/business/business";
import { GUEST } from "@/lib/platform/access/actor";

/** Puts the business's name and phone in the top bar of whatever it wraps. */
export async function WithBusiness({ children }: { children: ReactNode }): Promise<ReactElement> {
  return <BusinessProvider business={await getBusiness(GUEST, {})}>{children}</BusinessProvider>;
}
