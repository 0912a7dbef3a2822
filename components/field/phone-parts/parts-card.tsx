import { ChevronRight } from "lucide-react";
import type { ReactElement } from "react";
import { jobPath } from "@/components/client/engineer-paths";
import { follow } from "@/components/field/phone-ui/navigation";
import type { Shown } from "@/components/field/phone-ui/shown";
import { CARD } from "@/components/field/phone-ui/styles";
import { bagOf, toCollect } from "@/lib/field/phone-parts/with-unsent-parts";
import { countOf } from "@/lib/values/text";

/** The way from his list to My parts, which says what the store has for him and wants of him. */
export function PartsCard({ list, queue }: Pick<Shown, "list" | "queue">): ReactElement {
  const waiting = toCollect(list, queue).length;
  const owed = bagOf(list, queue).defectives.length;
  return (
    <a
      href={`${jobPath()}?parts`}
      onClick={follow}
      className={`${CARD} flex min-h-12 flex-wrap items-center gap-x-3 px-3 py-2 active:bg-accent`}
    >
      <span className="flex flex-[1_1_9em] flex-col empty:hidden">
        {waiting > 0 && <strong>Collect {countOf(waiting, "part")} from the store </strong>}
        {owed > 0 && <span>{countOf(owed, "old part")} to hand in </span>}
      </span>
      <span className="flex items-center font-semibold text-primary-strong">
        My parts <ChevronRight className="size-5" />
      </span>
    </a>
  );
}
