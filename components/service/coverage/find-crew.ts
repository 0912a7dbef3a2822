import type { UsedAreas } from "@/lib/service/coverage/demand";
import type { CoveredEngineer } from "@/lib/service/coverage/list-coverage";
import type { Catalogue, Named, NamedCoverage } from "@/lib/service/coverage/named";
import { describeCoverage } from "@/lib/service/coverage/wording";

/** What a coverage takes without naming it: the places of its pincodes, and whatever "any" stands for. */
function implied(coverage: NamedCoverage, catalogue: Catalogue, areas: UsedAreas): string[] {
  const anywhere = coverage.pincodes.length + coverage.routes.length === 0;
  const ifAny = (chosen: string[], all: Named[]): string[] =>
    chosen.length > 0 ? [] : all.map(({ name }) => name);
  return [
    ...areas.pincodes.flatMap(({ pincode, near }) =>
      anywhere || coverage.pincodes.includes(pincode) ? [pincode, near ?? ""] : [],
    ),
    ...(anywhere ? areas.routes : []),
    ...ifAny(coverage.products, catalogue.products),
    ...ifAny(coverage.brands, catalogue.brands),
  ];
}

/** Answers "who covers this?". The words may come in any order. */
export function findCrew(
  crew: CoveredEngineer[],
  search: string,
  catalogue: Catalogue,
  areas: UsedAreas,
): CoveredEngineer[] {
  const words = search.toLowerCase().split(/\s+/);
  return crew.filter(({ name, named }) => {
    const terms = named ? [describeCoverage(named), ...implied(named, catalogue, areas)] : ["no coverage"];
    const text = [name, ...terms].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  });
}
