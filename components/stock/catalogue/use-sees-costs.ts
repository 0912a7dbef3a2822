import { useDesk } from "@/components/client/desk-context";
import { hasDuty } from "@/lib/platform/access/duties";

/** For what to show. The server leaves costs out by itself. */
export function useSeesCosts(): boolean {
  return hasDuty(useDesk(), "accounts");
}
