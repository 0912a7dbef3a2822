"use client";

import type { ReactElement } from "react";
import type { Call } from "@/lib/service/calls/call";
import { useCallList } from "../list/list-context";
import { CallSheet } from "./call-sheet";

export function ListSheet({ id, row }: { id: number; row?: Call }): ReactElement {
  return <CallSheet id={id} row={row} host={useCallList()} />;
}
