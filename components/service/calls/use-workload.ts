import { useScreenQuery } from "@/components/client/use-screen-query";
import type { Day } from "@/lib/values/day";
import { countOf } from "@/lib/values/text";

/** Gives the engineer picker its hints, such as "12 open · 4 visits". A null day loads nothing. */
export function useWorkload(day: Day | null): (engineerId: number) => string | undefined {
  const { data } = useScreenQuery("engineerWorkload", day ? { day } : null);
  return (id) => {
    if (!data) return undefined;
    const { open = 0, visits = 0 } = data.find(({ engineerId }) => engineerId === id) ?? {};
    return `${open} open · ${countOf(visits, "visit")}`;
  };
}
