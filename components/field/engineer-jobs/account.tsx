import type { ReactElement, ReactNode } from "react";
import { Figure } from "@/components/field/phone-ui/figure";
import { CARD } from "@/components/field/phone-ui/styles";
import type { JobList } from "@/lib/field/engineer-jobs/job";
import { formatDay } from "@/lib/values/day";
import { countOf } from "@/lib/values/text";
import { Held } from "./cash-card";

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section aria-label={title} className={`${CARD} flex flex-col gap-1.5 p-3 last:mb-6`}>
      <h2 className="font-bold text-lg">{title}</h2>
      {children}
    </section>
  );
}

export function AccountScreen({ list }: { list: JobList }): ReactElement {
  const { toConfirm, handedIn, commission } = list.account;
  return (
    <>
      <Part title="With you">
        <Held list={list} isMain />
        <p className="text-sm">
          All the cash that you took, unsent payments too, less what the office has received.
        </p>
        {Number(toConfirm) !== 0 && <Figure label="UPI, card and bank to be confirmed" amount={toConfirm} />}
      </Part>
      <Part title="Collected today">
        <Figure label="Cash" amount={list.byMethod.cash} />
        <Figure label="UPI, card and bank" amount={list.byMethod.other} />
      </Part>
      <Part title="Handed in">
        {handedIn.length === 0 && <p>Nothing in the last 30 days.</p>}
        {handedIn.map(({ day, amount }) => (
          <Figure key={day} label={formatDay(day)} amount={amount} />
        ))}
      </Part>
      {commission && (
        <Part title="Commission this month">
          <Figure label={countOf(commission.jobs, "job")} amount={commission.earned} isMain />
          <Figure label="Not paid yet" amount={commission.unpaid} />
          <p className="text-sm">
            On the finished jobs that the office has, before any advance is taken off.
          </p>
        </Part>
      )}
    </>
  );
}
