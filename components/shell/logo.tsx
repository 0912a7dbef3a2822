import type { ReactElement } from "react";

export function Logo(): ReactElement {
  return (
    <span className="flex items-center gap-2.5 font-semibold text-[15px] tracking-tight">
      <span aria-hidden className="size-6 bg-[url(/icon.svg)] bg-contain" />
      Callbook
    </span>
  );
}
