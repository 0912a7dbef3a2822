"use client";

import { type ReactElement, useState } from "react";
import { keptFresh, useScreenQuery } from "@/components/client/use-screen-query";
import { PageHeader } from "@/components/shell/page-header";
import type { UpdatesView } from "@/lib/messaging/updates/list-updates";
import { isLocalAddress, type SetUp, UPDATE_KINDS, type UpdateKind } from "@/lib/messaging/updates/update";
import { SAMPLE_FACTS } from "@/lib/messaging/updates/words";
import type { ProviderName } from "@/lib/messaging/whatsapp/provider";
import { KindRow } from "./kind-row";
import { RecentUpdates } from "./recent-updates";
import { SAMPLE_ORIGIN, SetUpDialog } from "./set-up-dialog";

const LIVE = keptFresh(5000);

type UpdatesScreenProps = { first: UpdatesView; provider?: ProviderName; timeZone: string };

export function UpdatesScreen({ first, provider, timeZone }: UpdatesScreenProps): ReactElement {
  const { data = first, error, mutate } = useScreenQuery("viewUpdates", {}, LIVE);
  const [editing, edit] = useState<UpdateKind | null>(null);
  const { setUps, address, business, recent } = data;
  const sample = { ...SAMPLE_FACTS, business: business.name, businessPhone: business.phone };
  const setUpOf = (kind: UpdateKind): SetUp | undefined => setUps.find((each) => each.kind === kind);
  return (
    <div className="mx-auto flex w-full max-w-7xl flex-col gap-3 p-3 md:px-5">
      <PageHeader title="Customer Updates" description="Sent on WhatsApp by themselves, from 8 am to 9 pm" />
      {!provider && (
        <p className="rounded-md border bg-card p-3">
          No WhatsApp provider is set up, so nothing is sent by itself. Staff and engineers get these words as
          a one-tap chat link on each call. To send them automatically, set WHATSAPP_PROVIDER as the manual
          describes.
        </p>
      )}
      {address && isLocalAddress(address) && (
        <p role="alert" className="rounded-md bg-danger-tint p-3 text-danger">
          Links point to {address}, which customers cannot open. Change an update to give the public address.
        </p>
      )}
      {error && (
        <p role="alert" className="text-danger">
          This may be out of date. {error.message}
        </p>
      )}
      <ul className="divide-y rounded-md border bg-card">
        {UPDATE_KINDS.map((kind) => (
          <KindRow
            key={kind}
            {...{ kind, provider, sample }}
            setUp={setUpOf(kind)}
            origin={address ?? SAMPLE_ORIGIN}
            onEdit={() => edit(kind)}
            onChanged={() => mutate()}
          />
        ))}
      </ul>
      {recent.length > 0 && <RecentUpdates rows={recent} timeZone={timeZone} />}
      {editing && provider && (
        <SetUpDialog
          {...{ provider, address, sample }}
          kind={editing}
          setUp={setUpOf(editing)}
          onClose={() => edit(null)}
          onSaved={() => mutate()}
        />
      )}
    </div>
  );
}
