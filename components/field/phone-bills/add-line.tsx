import { type ReactElement, useState } from "react";
import { PartPicker } from "@/components/field/phone-parts/part-picker";
import { ignoreSecondTap } from "@/components/field/phone-ui/navigation";
import type { Shown } from "@/components/field/phone-ui/shown";
import { NOTICE, PLAIN_BUTTON } from "@/components/field/phone-ui/styles";
import type { PhonePart } from "@/lib/field/engineer-jobs/job-parts";
import { type FindPart, seemsCovered, soldPart } from "@/lib/field/phone-bills/unbilled-parts";
import { bagOf } from "@/lib/field/phone-parts/with-unsent-parts";
import type { TypedLine } from "@/lib/field/phone-queue/typed";
import { type Line, labourLine, partLine, serviceLine } from "@/lib/money/billing/document";
import { describeQuantity } from "@/lib/stock/catalogue/part";
import { isCounted, type Unit } from "@/lib/values/quantity";
import type { Billed } from "./billed";
import { ServicePicker } from "./service-picker";

type Props = Billed &
  Pick<Shown, "list" | "queue"> & {
    /** Fitted parts that the lines lack. */
    leftOut: Line[];
    find: FindPart;
    onAdd: (line: Line, more?: Partial<TypedLine>) => void;
  };

export function AddLine({ terms, services, job, list, queue, leftOut, find, onAdd }: Props): ReactElement {
  const [picking, setPicking] = useState<"service" | "part" | null>(null);
  const close = (): void => setPicking(null);
  const stamp = list.stock?.stamp;

  function add(line: Line, more?: Partial<TypedLine>): void {
    ignoreSecondTap();
    close();
    onAdd(line, more);
  }
  function addPart(picked: PhonePart): void {
    // What he carries is listed without its price.
    const part = find(picked.id) ?? picked;
    const isMeasured = part.unit !== null && !isCounted(part.unit);
    add(
      partLine(terms, soldPart(part), 1, seemsCovered(job, part) || Boolean(job.cover?.partsCovered)),
      isMeasured ? { quantity: "" } : {},
    );
  }

  return (
    <>
      {leftOut.map((line) => (
        <button
          key={`${line.partId} ${line.covered} ${line.quantity}`}
          type="button"
          className={`${NOTICE} text-left`}
          onClick={() => add(line)}
        >
          {describeQuantity(line.description, line.quantity, line.unit as Unit | null)} is fitted and not
          listed. <span className="underline">Add it</span>
        </button>
      ))}
      <div className="flex flex-wrap gap-2 *:grow *:basis-[40%]">
        {services.length > 0 && (
          <button type="button" className={PLAIN_BUTTON} onClick={() => setPicking("service")}>
            Add a service
          </button>
        )}
        {stamp && (
          <button type="button" className={PLAIN_BUTTON} onClick={() => setPicking("part")}>
            Add a part
          </button>
        )}
        <button type="button" className={PLAIN_BUTTON} onClick={() => add(labourLine(terms), { free: true })}>
          Add something else
        </button>
      </div>
      {picking === "service" && (
        <ServicePicker
          services={services}
          onPick={(service) =>
            add(
              serviceLine(terms, service, job.bills.brandPays || Boolean(job.cover)),
              Number(service.price) ? {} : { price: "0" },
            )
          }
          onClose={close}
        />
      )}
      {picking === "part" && (
        <PartPicker
          title="Add a part"
          stamp={stamp ?? null}
          brand={job.brand}
          carried={bagOf(list, queue).carried.filter(({ quantity }) => quantity > 0)}
          onPick={addPart}
          wordsLabel="Add in my words"
          onWords={(words) => add({ ...labourLine(terms, words), hsn: terms.partsHsn }, { free: true })}
          onClose={close}
        />
      )}
    </>
  );
}
