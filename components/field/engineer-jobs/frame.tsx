import { ArrowLeft, RefreshCw } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { formatInstant } from "@/lib/values/day";
import { BAR_BUTTON, NOTICE } from "./styles";
import type { Jobs } from "./use-jobs";

type Props = { title: string; jobs: Jobs; onBack?: () => void; children: ReactNode };

export function Frame({
  title,
  jobs: { list, loading, failure, refresh },
  onBack,
  children,
}: Props): ReactElement {
  return (
    <div className="wrap-anywhere text-base">
      <header className="sticky top-0 z-10 bg-bar text-bar-foreground">
        <div className="mx-auto flex max-w-xl items-center">
          {onBack && (
            <button type="button" aria-label="Back to my jobs" className={BAR_BUTTON} onClick={onBack}>
              <ArrowLeft />
            </button>
          )}
          <h1 className={`flex-1 truncate font-semibold text-lg ${onBack ? "" : "pl-3"}`}>{title}</h1>
          <button type="button" aria-label="Refresh" className={BAR_BUTTON} onClick={refresh}>
            <RefreshCw className={loading ? "motion-safe:animate-spin" : ""} />
          </button>
        </div>
      </header>
      <main className="mx-auto flex max-w-xl flex-col gap-3 px-3 pt-3">
        {failure && (
          <p role="status" className={NOTICE}>
            {failure} {list && `Showing your jobs as of ${formatInstant(list.loadedAt, list.timeZone)}.`}
          </p>
        )}
        {children}
      </main>
    </div>
  );
}
