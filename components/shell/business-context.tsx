"use client";

import { createContext, type ReactElement, type ReactNode, use } from "react";
import type { Business } from "@/lib/directory/business/business";

const BusinessContext = createContext<Business>({ name: null, phone: null });

export function BusinessProvider(props: { business: Business; children: ReactNode }): ReactElement {
  return <BusinessContext value={props.business}>{props.children}</BusinessContext>;
}

export function BusinessName(): ReactElement {
  return <span className="truncate">{use(BusinessContext).name ?? "Callbook"}</span>;
}

export function BusinessPhone({ className }: { className: string }): ReactElement | null {
  const { phone } = use(BusinessContext);
  return phone ? <span className={className}>{phone}</span> : null;
}
