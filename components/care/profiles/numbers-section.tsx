import { Star, Unlink } from "lucide-react";
import { type ReactElement, useState } from "react";
import { PhoneLink } from "@/components/service/calls/values";
import { Section } from "@/components/service/calls/view/section";
import { ConfirmedAction } from "@/components/table/confirmed-action";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import type { NumberView } from "@/lib/care/profiles/view-customer";
import type { Customer } from "@/lib/directory/customers/customer";
import { separateNumberAction, setMainNumberAction } from "./actions";
import { ConsentPanel } from "./consent-panel";
import { LinkedNumbers } from "./linked-numbers";
import { MergeDialog } from "./merge-dialog";

function NumberActions({
  customer: { id, name },
  mobile,
}: {
  customer: Customer;
  mobile: string;
}): ReactElement {
  return (
    <span className="flex">
      <ConfirmedAction
        label={`Make ${mobile} the main number`}
        icon={Star}
        title="Change the main number"
        question={`Make ${mobile} the main number of ${name}?`}
        note="The list and their contracts' services will use it. Calls keep the number that they were logged with. If it came by a merge, that record's own name and address are not kept."
        action={() => setMainNumberAction({ id, mobile })}
        done="Main number changed"
      />
      <ConfirmedAction
        label={`Separate ${mobile}`}
        icon={Unlink}
        title="Separate this number"
        question={`Take ${mobile} away from ${name}?`}
        note="Its calls, contracts, bills and consent go with it, to a record of its own. A number that has none is removed."
        action={() => separateNumberAction({ id, mobile })}
        done="Number separated"
      />
    </span>
  );
}

export function NumbersSection({ view: { customer, numbers } }: { view: NumberView }): ReactElement {
  const [merging, setMerging] = useState(false);
  return (
    <Section
      title="Numbers"
      actions={
        customer && (
          <Button variant="outline" size="sm" onClick={() => setMerging(true)}>
            Add or merge
          </Button>
        )
      }
    >
      <ul className="pt-1">
        {numbers.map(({ phone }, index) => (
          <li key={phone} className="flex min-h-8 items-center justify-between">
            <PhoneLink phone={phone} />
            {index === 0 && numbers.length > 1 && <Badge>Main</Badge>}
            {index > 0 && customer && <NumberActions customer={customer} mobile={phone} />}
          </li>
        ))}
      </ul>
      {merging && customer && <MergeDialog customer={customer} onClose={() => setMerging(false)} />}
    </Section>
  );
}

export function ConsentSection({ view, timeZone }: { view: NumberView; timeZone: string }): ReactElement {
  return (
    <Section title="WhatsApp offers">
      {view.numbers.map(({ phone, consent }) => (
        <fieldset key={phone} className="min-w-0 not-first-of-type:mt-4">
          <legend className={view.numbers.length > 1 ? "mb-1 font-medium tabular-nums" : "sr-only"}>
            {phone}
          </legend>
          <ConsentPanel phone={phone} consent={consent} timeZone={timeZone} />
        </fieldset>
      ))}
      <LinkedNumbers title="WhatsApp numbers on their calls" numbers={view.whatsappNumbers} />
      <LinkedNumbers title="Is the WhatsApp number of" numbers={view.mobiles} />
    </Section>
  );
}
