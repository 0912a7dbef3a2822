import type { ReactElement } from "react";
import { BusinessName, BusinessPhone } from "./business-context";

export function Logo(): ReactElement {
  return (
    <span className="flex min-w-0 items-center gap-2.5 font-semibold text-[15px] tracking-tight">
      <span aria-hidden className="size-6 shrink-0 bg-[url(/icon.svg)] bg-contain" />
      <BusinessName />
      <BusinessPhone className="font-normal text-sm tabular-nums opacity-75 max-md:hidden" />
    </span>
  );
}
