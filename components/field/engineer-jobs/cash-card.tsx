import { ChevronRight } from "lucide-react";
import type { ReactElement } from "react";
import { jobPath } from "@/components/client/engineer-paths";
import { Figure } from "@/components/field/phone-ui/figure";
import { follow } from "@/components/field/phone-ui/navigation";
import { CARD } from "@/components/field/phone-ui/styles";
import type { JobList } from "@/lib/field/engineer-jobs/job";

export function Held({ list, isMain }: { list: JobList; isMain?: boolean }): ReactElement {
  const { holds } = list.account;
  return (
    <Figure
      label={holds.startsWith("-") ? "Handed in too much" : "Cash to hand in"}
      amount={holds.replace("-", "")}
      isMain={isMain}
    />
  );
}

export function CashCard({ list }: { list: JobList }): ReactElement {
  return (
    <a
      href={`${jobPath()}?account`}
      onClick={follow}
      className={`${CARD} flex flex-col gap-0.5 p-3 active:bg-accent`}
    >
      <Figure label="Collected today" amount={list.collectedToday} isMain />
      <Held list={list} />
      <span className="flex items-center font-semibold text-primary-strong">
        My account <ChevronRight className="size-5" />
      </span>
    </a>
  );
}
