import useSWR from "swr";
import { send } from "@/components/client/send";
import { useScreenQuery } from "@/components/client/use-screen-query";
import type { Proposed } from "@/lib/messaging/updates/forecast";
import { countOf } from "@/lib/values/text";
import { forecastUpdatesAction } from "./actions";

/** Says how many messages these changes would send to customers. Null when there are none. */
export function useForecast(changes: Proposed[]): string | null {
  const { data: on = [] } = useScreenQuery("listUpdatesOn", {});
  const { data: outcome } = useSWR(
    on.length > 0 && changes.length > 0 ? `forecast ${JSON.stringify(changes)}` : null,
    () => send(() => forecastUpdatesAction(changes)),
    { revalidateOnFocus: false, dedupingInterval: 0 },
  );
  if (!outcome) return null;
  if (!outcome.ok) return "The WhatsApp messages to customers could not be counted";
  return outcome.data > 0 ? `${countOf(outcome.data, "WhatsApp message")} will go to customers` : null;
}
