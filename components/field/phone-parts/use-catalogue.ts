import { useEffect, useState } from "react";
import { readCatalogue, refreshCatalogue } from "@/lib/field/phone-parts/kept-catalogue";
import { partsIn, type SearchableParts, searchable } from "@/lib/field/phone-parts/search-parts";

type Catalogue = SearchableParts | "loading" | "missing";

/** Outlives the picker, so that only its first opening waits. */
let prepared: { stamp: string | null; parts: SearchableParts } | undefined;

async function prepare(stamp: string): Promise<SearchableParts | undefined> {
  const kept = prepared?.stamp === stamp ? null : await readCatalogue().catch(() => null);
  if (kept && kept.stamp !== prepared?.stamp)
    prepared = { stamp: kept.stamp, parts: searchable(partsIn(kept)) };
  return prepared?.parts;
}

/** The kept catalogue serves while a newer one is fetched. It is "missing" when the phone has none and can get none. */
export function useCatalogue(stamp: string | null): Catalogue {
  const [parts, setParts] = useState<Catalogue>(prepared?.parts ?? "loading");
  useEffect(() => {
    if (!stamp) return setParts([]);
    prepare(stamp).then(async (kept) => {
      if (kept) setParts(kept);
      await refreshCatalogue(stamp);
      setParts((await prepare(stamp)) ?? "missing");
    });
  }, [stamp]);
  return parts;
}
