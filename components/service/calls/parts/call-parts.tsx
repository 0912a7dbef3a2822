import type { ReactElement } from "react";
import { mutate as readAgain } from "swr";
import { readScreenQuery, urlOf } from "@/components/client/read-screen-query";
import { useOnDemand } from "@/components/client/use-on-demand";
import { useScreenQuery } from "@/components/client/use-screen-query";
import type { Call } from "@/lib/service/calls/call";
import { LIVE, useSheet } from "../view/sheet-context";

const loadSection = (): Promise<typeof import("./parts-section")> => import("./parts-section");

type Props = { call: Call; reread: () => Promise<unknown> };

/** The View's parts. A centre that keeps no stock neither sees the section nor loads its code. */
export function CallParts({ call, reread }: Props): ReactElement | null {
  const { onChanged } = useSheet();
  const input = { callId: call.id };
  const { data, mutate } = useScreenQuery("listCallParts", input, LIVE);
  const isShown = data !== undefined && (data.lines.length > 0 || (data.keepsStock && !call.inBin));
  const loaded = useOnDemand(loadSection, isShown);

  async function refresh(): Promise<void> {
    const fresh = await readScreenQuery("listCallParts", input).catch(() => undefined);
    // Without a connection, a refresh would swap the page for the browser's error screen.
    if (!fresh) return;
    onChanged();
    await Promise.all([
      mutate(fresh, { revalidate: false }),
      reread(),
      readAgain(urlOf("listVisits", input)),
    ]);
  }

  return isShown && loaded ? <loaded.PartsSection call={call} parts={data} refresh={refresh} /> : null;
}
