"use client";

import { useQueryState } from "nuqs";
import { createContext, type ReactElement, type ReactNode } from "react";
import { idParam } from "@/components/table/url-parsers";

// Apart from the list's own state, so that opening a call draws only its View.

export const OpenCallId = createContext<number | null>(null);
export const OpenCall = createContext<(id: number | null) => void>(() => {});

export function OpenCallProvider({ children }: { children: ReactNode }): ReactElement {
  const [id, open] = useQueryState("call", idParam.withOptions({ history: "push" }));
  return (
    <OpenCall value={open}>
      <OpenCallId value={id}>{children}</OpenCallId>
    </OpenCall>
  );
}
