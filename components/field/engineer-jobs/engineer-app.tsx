"use client";

import { useSearchParams } from "next/navigation";
import { type ReactElement, useEffect, useRef } from "react";
import { signInPath } from "@/components/client/engineer-paths";
import { useNow } from "@/components/client/use-now";
import { useOnDemand } from "@/components/client/use-on-demand";
import { goBack } from "@/components/field/phone-ui/navigation";
import type { Shown } from "@/components/field/phone-ui/shown";
import { NotificationsSwitch } from "@/components/messaging/notifications/notifications-switch";
import type { KeptList, Phone } from "@/lib/field/phone-queue/phone-store";
import { isDue } from "@/lib/field/phone-queue/send-facts";
import { withUnsent } from "@/lib/field/phone-queue/with-unsent";
import { dayIn } from "@/lib/values/day";
import { CashCard } from "./cash-card";
import { Frame, type Link } from "./frame";
import { JobAgenda } from "./job-agenda";
import type { BillingExtras } from "./job-page";
import { JobScreen } from "./job-screen";
import { OlderJobs } from "./older-jobs";
import { SignOut } from "./sign-out";
import { usePhone } from "./use-phone";
import { useSender } from "./use-sender";
import { useStockExtras } from "./use-stock-extras";

const loadAccount = (): Promise<typeof import("./account")> => import("./account");
const loadBilling = (): Promise<BillingExtras> => import("./billing-extras");
const loadLooseEnds = (): Promise<typeof import("./loose-ends")> => import("./loose-ends");

export function EngineerApp(): ReactElement {
  const phone = usePhone();
  useEffect(() => {
    // Without it the app still works, though it cannot be opened with no signal.
    navigator.serviceWorker?.register("/sw.js").catch(() => undefined);
  }, []);
  if (phone && phone !== "noStorage") return <Opened phone={phone} />;
  return (
    <main className="px-3 py-24 text-center text-lg">
      <h1>
        {phone
          ? "This browser lets Callbook store nothing. Allow this site's data, then reload."
          : "Loading your jobs…"}
      </h1>
    </main>
  );
}

function Opened({ phone }: { phone: Phone }): ReactElement {
  const sender = useSender(phone.queue);
  const { list } = phone;
  const hadList = useRef(false);
  useEffect(() => {
    // Another tab has signed out.
    if (hadList.current && !list)
      location.replace(signInPath(new URLSearchParams(location.search).get("job")));
    hadList.current = list !== null;
  }, [list]);
  if (list) return <Screens key={list.engineer.id} {...{ phone, sender }} kept={list} />;
  return (
    <Frame title="My jobs" {...{ phone, sender }}>
      <p className="py-8 text-center text-lg">
        {sender.hitch ? "No jobs are kept on this phone." : "Loading your jobs…"}
      </p>
    </Frame>
  );
}

function Screens({ kept, ...link }: Link & { kept: KeptList }): ReactElement {
  useNow();
  const now = new Date(Date.now() + kept.skew);
  const { queue, forms } = link.phone;
  const list = withUnsent(kept, queue.filter(isDue), dayIn(kept.timeZone, now));
  const shown: Shown = { list, queue, forms, now: now.toISOString() };
  const params = useSearchParams();
  const account = useOnDemand(loadAccount, params.has("account"));
  const looseEnds = useOnDemand(
    loadLooseEnds,
    list.withOffice.length > 0 || queue.some(({ refused }) => refused),
  );
  const stock = useStockExtras(list);
  const billing = useOnDemand(loadBilling, list.billing !== undefined);
  // Each list that comes says that there is a signal, and is another chance should a try have failed.
  useEffect(() => void stock?.refreshCatalogue(kept.stock?.stamp), [stock, kept.loadedAt]);
  const id = Number(params.get("job"));
  if (id) return <JobScreen key={id} {...{ id, shown, link, stock, billing }} action={params.get("do")} />;
  const back = { label: "Back to my jobs", go: () => goBack() };
  if (params.has("parts") && list.stock)
    return (
      <Frame title="My parts" back={back} {...link}>
        {stock && <stock.MyParts {...shown} />}
      </Frame>
    );
  if (params.has("account"))
    return (
      <Frame title="My account" back={back} {...link}>
        {account && <account.AccountScreen list={list} />}
      </Frame>
    );
  return (
    <Frame title="My jobs" {...link}>
      <NotificationsSwitch />
      <CashCard list={list} />
      {stock && <stock.PartsCard {...shown} />}
      {looseEnds && <looseEnds.LooseEnds {...shown} />}
      <OlderJobs count={list.older?.length ?? 0} sender={link.sender} />
      <JobAgenda {...shown} />
      <SignOut name={list.engineer.name} queue={queue} />
    </Frame>
  );
}
