import type { ReactElement } from "react";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { PhoneLink, StatusBadge } from "@/components/service/calls/values";
import { Section } from "@/components/service/calls/view/section";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Sheet, SheetContent, SheetDescription, SheetHeader, SheetTitle } from "@/components/ui/sheet";
import { Skeleton } from "@/components/ui/skeleton";
import type { CallSummary } from "@/lib/service/calls/find-customer";
import { formatDay } from "@/lib/values/day";
import { ConsentPanel } from "./consent-panel";
import { LinkedNumbers } from "./linked-numbers";

function Calls({ mobile, calls }: { mobile: string; calls: CallSummary[] }): ReactElement {
  const { data: choices } = useScreenQuery("listCallChoices", {});
  if (calls.length === 0) return <p className="text-muted-foreground">No call has this mobile number.</p>;
  const listPath = `/admin/manage-calldetails?search=${mobile}`;
  return (
    <>
      <ul className="-mx-2 mb-2">
        {calls.map(({ id, callDate, callNumber, brand, product, status, closed }) => (
          <li key={id}>
            <Link
              href={`${listPath}&call=${id}`}
              className="flex min-h-11 items-center gap-3 rounded-md px-2 hover:bg-muted md:min-h-8"
            >
              <span className="text-muted-foreground tabular-nums">{formatDay(callDate)}</span>
              <span className="min-w-0 flex-1 truncate">
                {[callNumber, brand, product].filter(Boolean).join(" · ")}
              </span>
              <StatusBadge name={status} closed={closed} statuses={choices?.jobStatus ?? []} />
            </Link>
          </li>
        ))}
      </ul>
      <Link href={listPath} className="link">
        See all in the call list
      </Link>
    </>
  );
}

type CustomerSheetProps = {
  mobile: string;
  timeZone: string;
  onOpen: (mobile: string) => void;
  onClose: () => void;
};

export function CustomerSheet({ mobile, timeZone, onOpen, onClose }: CustomerSheetProps): ReactElement {
  const { data, error, mutate } = useScreenQuery("viewNumber", { mobile });
  const customer = data?.customer;
  const stranger = data?.mobiles.length ? "A customer's WhatsApp number" : "Not a customer";
  const place = [customer?.address, customer?.area, customer?.pincode].filter(Boolean).join(", ");
  return (
    <Sheet open onOpenChange={onClose}>
      <SheetContent className="max-w-lg">
        <SheetHeader>
          <SheetTitle className="wrap-anywhere">
            {customer?.name ?? (data ? stranger : "Customer")}
          </SheetTitle>
          <SheetDescription>
            <PhoneLink phone={mobile} />
            {customer?.active === false && " · Deactivated: cannot book, and gets no broadcast"}
          </SheetDescription>
        </SheetHeader>
        <div className="flex-1 overflow-y-auto">
          {error && (
            <div role="alert" className="m-5 text-danger">
              <p className="mb-2">{error.message}</p>
              <Button variant="outline" onClick={() => mutate()}>
                Retry
              </Button>
            </div>
          )}
          {!data && !error && <Skeleton className="m-5 h-24" />}
          {place && (
            <Section title="Address">
              <p className="wrap-anywhere">{place}</p>
            </Section>
          )}
          {data && (
            <>
              <Section title="WhatsApp offers">
                <ConsentPanel
                  phone={mobile}
                  consent={data.consent}
                  timeZone={timeZone}
                  onChange={() => mutate()}
                />
                <LinkedNumbers
                  title="WhatsApp numbers on their calls"
                  numbers={data.whatsappNumbers}
                  onOpen={onOpen}
                />
                <LinkedNumbers title="Is the WhatsApp number of" numbers={data.mobiles} onOpen={onOpen} />
              </Section>
              <Section title="Calls">
                <Calls mobile={mobile} calls={data.calls} />
              </Section>
            </>
          )}
        </div>
      </SheetContent>
    </Sheet>
  );
}
