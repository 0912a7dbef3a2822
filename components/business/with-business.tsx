import type { ReactElement, ReactNode } from "react";
import { GUEST } from "@/lib/access/actor";
import { getBusiness } from "@/lib/business/business";
import { BusinessProvider } from "./business-context";

/** Puts the business's name and phone in the top bar of whatever it wraps. */
export async function WithBusiness({ children }: { children: ReactNode }): Promise<ReactElement> {
  return <BusinessProvider business={await getBusiness(GUEST, {})}>{children}</BusinessProvider>;
}
