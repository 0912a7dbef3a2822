import { findCustomer } from "@/lib/calls/find-customer";
import { viewCall } from "@/lib/calls/get-call";
import { engineerWorkload } from "@/lib/calls/workload";
import { previewUndo } from "@/lib/imports/history/undo-import";
import { viewMaster } from "@/lib/masters/list-masters";

/** The reads that an open screen makes for itself. Server actions would queue them behind one another. */
export const SCREEN_QUERIES = {
  engineerWorkload,
  findCustomer,
  previewUndo,
  viewCall,
  viewMaster,
};

export type ScreenQueries = typeof SCREEN_QUERIES;
