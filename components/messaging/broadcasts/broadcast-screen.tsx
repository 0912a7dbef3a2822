"use client";

import { useQueryState } from "nuqs";
import { type ReactElement, useState } from "react";
import { PageHeader } from "@/components/shell/page-header";
import { idParam } from "@/components/table/url-parsers";
import type { ProviderName } from "@/lib/messaging/whatsapp/provider";
import type { BackEnd } from "@/lib/platform/uploaded-files/storage";
import type { Day } from "@/lib/values/day";
import { BroadcastHistory } from "./broadcast-history";
import { BroadcastSheet } from "./broadcast-sheet";
import { ChatLinks } from "./chat-links";
import { Composer } from "./composer";
import { OutcomeToast } from "./outcome-toast";
import type { Opening } from "./recipients";

const PROVIDERS = { meta: "Through Meta's Cloud API", gateway: "Through the messaging gateway" };

type BroadcastScreenProps = {
  provider?: ProviderName;
  backEnd: BackEnd;
  today: Day;
  timeZone: string;
  opening: Opening;
};

export function BroadcastScreen({
  provider,
  backEnd,
  today,
  timeZone,
  opening,
}: BroadcastScreenProps): ReactElement {
  const [opened, open] = useQueryState("broadcast", idParam);
  const [watched, setWatched] = useState<{ id: number; run: number }[]>([]);

  function watch(id: number): void {
    setWatched((all) => [...all.filter((each) => each.id !== id), { id, run: Date.now() }]);
  }

  function handleStarted(id: number, repeated: boolean): void {
    if (!repeated) watch(id);
    open(id);
  }

  return (
    <div className="mx-auto flex w-full max-w-7xl flex-col gap-3 p-3 md:px-5">
      <PageHeader title="WhatsApp Broadcast" description={provider && PROVIDERS[provider]} />
      {provider ? (
        <Composer
          provider={provider}
          backEnd={backEnd}
          today={today}
          opening={opening}
          onStarted={handleStarted}
        />
      ) : (
        <ChatLinks today={today} opening={opening} />
      )}
      <BroadcastHistory timeZone={timeZone} live={opened !== null} onOpen={open} />
      {opened && (
        <BroadcastSheet
          key={opened}
          id={opened}
          timeZone={timeZone}
          onRestarted={watch}
          onClose={() => open(null)}
        />
      )}
      {watched.map(({ id, run }) => (
        <OutcomeToast key={run} id={id} />
      ))}
    </div>
  );
}
