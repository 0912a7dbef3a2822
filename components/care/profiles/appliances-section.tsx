import { type ReactElement, useState } from "react";
import { contractPath, deskPaths, sellContractPath } from "@/components/client/desk";
import { useDesk } from "@/components/client/desk-context";
import { applianceFacts, CoverBadge, coverTerms } from "@/components/service/calls/appliance-facts";
import { Section } from "@/components/service/calls/view/section";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import type { NumberView } from "@/lib/care/profiles/view-customer";
import type { Appliance } from "@/lib/directory/appliances/appliance";
import { formatDay } from "@/lib/values/day";
import { countOf } from "@/lib/values/text";

const CALLS_SHOWN = 4;

type Props = { view: NumberView; onLogCall: (appliance: Appliance) => void };

function ApplianceRow({ appliance, view, onLogCall }: Props & { appliance: Appliance }): ReactElement {
  const desk = useDesk();
  const [showsAll, setShowsAll] = useState(false);
  const { brand, product, cover, warrantyEnds, standing, calls, bestCallId } = appliance;
  const warranty =
    warrantyEnds && `Warranty ${standing === "outOfWarranty" ? "ended" : "until"} ${formatDay(warrantyEnds)}`;
  return (
    <li className="flex flex-wrap items-start gap-x-4 gap-y-2 py-2.5 first:pt-1 last:pb-0">
      <div className="wrap-anywhere grid min-w-56 flex-1 gap-0.5">
        <p className="flex flex-wrap items-center gap-x-2 font-medium">
          {brand} {product} <CoverBadge appliance={appliance} />
        </p>
        <p className="text-muted-foreground">
          {[applianceFacts(appliance), warranty].filter(Boolean).join(" · ")}
        </p>
        {cover && (
          <p>
            <Link href={contractPath(desk, cover.contractId)} className="link">
              {cover.number}
            </Link>{" "}
            {coverTerms(cover)}
          </p>
        )}
        <p className="flex flex-wrap items-center gap-x-3">
          {calls.slice(0, showsAll ? undefined : CALLS_SHOWN).map(({ id, callNumber, callDate }) => (
            <Link
              key={id}
              href={`${deskPaths(desk).list}?call=${id}`}
              title={formatDay(callDate)}
              className="link inline-flex items-center max-md:min-h-11"
            >
              {callNumber ?? formatDay(callDate)}
            </Link>
          ))}
          {!showsAll && calls.length > CALLS_SHOWN && (
            <Button variant="ghost" size="sm" onClick={() => setShowsAll(true)}>
              All {countOf(calls.length, "call")}
            </Button>
          )}
        </p>
      </div>
      <div className="flex gap-2">
        {view.sellsContracts && !cover && bestCallId && (
          <Button asChild variant="outline" size="sm">
            <Link href={sellContractPath(desk, bestCallId)}>Sell a contract</Link>
          </Button>
        )}
        <Button
          variant="outline"
          size="sm"
          aria-label={`Add Call for ${brand} ${product}`}
          onClick={() => onLogCall(appliance)}
        >
          Add Call
        </Button>
      </div>
    </li>
  );
}

export function AppliancesSection(props: Props): ReactElement {
  const { appliances, shared } = props.view;
  return (
    <Section title="Appliances">
      {appliances.length > 0 ? (
        <ul className="divide-y">
          {appliances.map((appliance) => (
            <ApplianceRow key={appliance.key} appliance={appliance} {...props} />
          ))}
        </ul>
      ) : (
        <p className="text-muted-foreground">
          {shared
            ? "Many people share this number, as with a dealer's or a dummy, so no appliance is listed."
            : "Appliances appear here from their calls and contracts."}
        </p>
      )}
    </Section>
  );
}
