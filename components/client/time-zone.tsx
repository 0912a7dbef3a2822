"use client";

import { createContext, type ReactElement, type ReactNode, use } from "react";

const TimeZoneContext = createContext("UTC");

export function TimeZoneProvider(props: { timeZone: string; children: ReactNode }): ReactElement {
  return <TimeZoneContext value={props.timeZone}>{props.children}</TimeZoneContext>;
}

/** The business's zone, in which times are shown and typed wherever the browser is. */
export function useTimeZone(): string {
  return use(TimeZoneContext);
}
