import { UserRoundCheck } from "lucide-react";
import { type ReactElement, useRef } from "react";
import { useWatch } from "react-hook-form";
import { customerPath } from "@/components/client/desk";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Button } from "@/components/ui/button";
import type { Appliance } from "@/lib/directory/appliances/appliance";
import type { CallSummary, OfferedDetails } from "@/lib/service/calls/find-customer";
import { formatDay } from "@/lib/values/day";
import { StatusBadge } from "../values";
import { CallLink } from "./call-link";
import { useCallForm, useFormSetup } from "./form-context";
import type { FormValues } from "./form-values";
import { KnownAppliances } from "./known-appliances";
import { RepeatWarning } from "./repeat-warning";

const DETAILS = ["customerName", "address", "route", "whatsappNumber", "pincode"] as const;
const CALLS_SHOWN = 3;

function PastCall({ call }: { call: CallSummary }): ReactElement {
  const { choices } = useFormSetup();
  return (
    <li className="flex flex-wrap items-center gap-x-3 border-t px-3 py-1.5">
      <span className="text-muted-foreground tabular-nums">{formatDay(call.callDate)}</span>
      <span className="wrap-anywhere">
        <CallLink id={call.id}>{call.callNumber ?? "View call"}</CallLink>
      </span>
      <span className="min-w-24 flex-1 truncate">
        {call.brand} · {call.product}
      </span>
      <StatusBadge name={call.status} closed={call.closed} statuses={choices.jobStatus} />
    </li>
  );
}

/** Appears once the mobile number is a customer's, and offers what is known of them. */
export function KnownCustomer(): ReactElement | null {
  const { call, listPath, role } = useFormSetup();
  const { change, setFocus } = useCallForm();
  const [contactNumber, ...typed] = useWatch<FormValues, ["contactNumber", ...typeof DETAILS]>({
    name: ["contactNumber", ...DETAILS],
  });
  const panel = useRef<HTMLElement>(null);
  const filled = useRef<Appliance>(null);
  const taken = useRef<OfferedDetails>(null);
  const isNewNumber = contactNumber.length === 10 && contactNumber !== call?.contactNumber;
  const { data: customer, error } = useScreenQuery("findCustomer", isNewNumber ? { contactNumber } : null);

  if (!customer) {
    return error ? (
      <p className="col-span-full text-muted-foreground text-xs">
        Earlier calls of this number could not be looked up.
      </p>
    ) : null;
  }
  const offered = DETAILS.filter(
    (field, index) => customer[field] !== null && customer[field] !== typed[index],
  );

  // Details that were taken for a mistyped mobile are nobody's typing, and must not stay under the right one.
  const untyped = DETAILS.filter((field, index) => !typed[index] || typed[index] === taken.current?.[field]);

  function fill(): void {
    for (const field of new Set([...offered, ...untyped])) change(field, customer?.[field] ?? "");
    taken.current = customer ?? null;
  }

  function fillIfUntyped(): void {
    if (untyped.length === DETAILS.length) fill();
  }

  function fillAndMoveOn(): void {
    fill();
    // The button goes away, so the focus moves on to what follows it.
    const appliance = panel.current?.querySelector<HTMLElement>("[aria-pressed]");
    if (appliance) appliance.focus();
    else setFocus("whatsappNumber");
  }

  return (
    <section
      ref={panel}
      aria-label="Known customer"
      className="col-span-full min-w-0 rounded-md border bg-background"
    >
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 px-3 py-2">
        <UserRoundCheck className="size-4 text-primary" />
        <div role="status" className="min-w-48 flex-1">
          <p className="wrap-anywhere font-medium">
            {customer.customerName} {customer.calls.length > 0 ? "has called before" : "is a customer"}
          </p>
          <p className="line-clamp-2 text-muted-foreground text-xs">
            {[customer.address, customer.route].filter(Boolean).join(" · ")}
          </p>
        </div>
        {offered.length > 0 && (
          <Button variant="outline" size="sm" onClick={fillAndMoveOn}>
            Use these details
          </Button>
        )}
      </div>
      {!call && (
        <KnownAppliances
          key={contactNumber}
          mobile={contactNumber}
          filled={filled}
          onChoose={fillIfUntyped}
        />
      )}
      {!call && <RepeatWarning />}
      <ul>
        {customer.calls.slice(0, CALLS_SHOWN).map((past) => (
          <PastCall key={past.id} call={past} />
        ))}
        {customer.calls.length > CALLS_SHOWN && (
          <li className="border-t px-3 py-1.5">
            <a
              href={role === "admin" ? customerPath(contactNumber) : `${listPath}?search=${contactNumber}`}
              target="_blank"
              rel="noreferrer"
              className="link"
            >
              See all their calls
            </a>
          </li>
        )}
      </ul>
    </section>
  );
}
