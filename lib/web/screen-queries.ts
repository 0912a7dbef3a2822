import { findCustomer } from "@/lib/calls/find-customer";
import { viewCall } from "@/lib/calls/get-call";

/** The reads that an open screen makes for itself. Server actions would queue them behind one another. */
export const SCREEN_QUERIES = {
  findCustomer,
  viewCall,
};

export type ScreenQueries = typeof SCREEN_QUERIES;
