import { type ReactElement, useState } from "react";
import { deskPaths } from "@/components/client/desk";
import { useDesk } from "@/components/client/desk-context";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { RECENT_DAYS } from "@/lib/service/coverage/gaps";
import type { GapReport } from "@/lib/service/coverage/list-coverage";
import type { Day } from "@/lib/values/day";
import { formatCount } from "@/lib/values/text";

type NamedGap = GapReport["gaps"][number];

const SHOWN_AT_FIRST = 5;
const SHOWN_AT_A_TIME = 50;

function describeGap({ area, product, brand }: NamedGap): string {
  const work = [brand, product].filter(Boolean).join(" ");
  if (!area) return `${work}, anywhere`;
  const place = [area.pincode, area.route].filter(Boolean).join(" ");
  if (!place) return `${work || "Calls"} with no pincode or route`;
  return work ? `${work} in ${place}` : place;
}

/** The call list's filter for a gap. It has none for calls that name no area. */
function filterOf({ area, productId, brandId, open }: NamedGap, since: Day): URLSearchParams | null {
  if (area && !area.pincode && !area.route) return null;
  const filter = {
    ...(area?.pincode ? { pincode: area.pincode } : { route: area?.route }),
    ...{ productId, brandId },
    ...(open > 0 ? { notClosed: true } : { callFrom: since }),
  };
  return new URLSearchParams(
    Object.entries(filter).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );
}

export function GapList({ report: { gaps, since } }: { report: GapReport }): ReactElement {
  const { list } = deskPaths(useDesk());
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  return (
    <section
      aria-labelledby="gaps"
      className="shrink-0 rounded-md border bg-card p-3 md:max-h-52 md:overflow-y-auto xl:max-h-full xl:w-60"
    >
      <h2 id="gaps" className="font-medium">
        {gaps.length > 0 ? "Nobody covers" : "Everything is covered"}
      </h2>
      <p className="text-muted-foreground text-xs">
        Among open calls, and those of the last {RECENT_DAYS} days.
      </p>
      <ul className="mt-2 empty:hidden">
        {gaps.slice(0, shown).map((gap) => {
          const [name, filter] = [describeGap(gap), filterOf(gap, since)];
          return (
            <li
              key={name}
              className="relative flex items-start justify-between gap-2 border-t py-1.5 last:pb-0"
            >
              <div className="wrap-anywhere">
                {filter ? (
                  <Link
                    href={`${list}?${filter}`}
                    className="text-primary-strong after:absolute after:inset-0 hover:underline"
                  >
                    {name}
                  </Link>
                ) : (
                  name
                )}
                <p className="text-muted-foreground text-xs">
                  {formatCount(gap.recent)} in {RECENT_DAYS} days
                </p>
              </div>
              {gap.open > 0 && (
                <Badge tone="warning" className="shrink-0">
                  {formatCount(gap.open)} open
                </Badge>
              )}
            </li>
          );
        })}
      </ul>
      {gaps.length > shown && (
        <Button
          variant="outline"
          size="sm"
          className="mt-2"
          onClick={() => setShown(shown + SHOWN_AT_A_TIME)}
        >
          Show more ({formatCount(gaps.length - shown)})
        </Button>
      )}
    </section>
  );
}
