import { useEffect, useEffectEvent, useRef } from "react";
import { useWatch } from "react-hook-form";
import { toast } from "sonner";
import { readScreenQuery } from "@/components/client/read-screen-query";
import { savedBefore } from "@/components/form/save-key";
import type { Doubts } from "@/components/form/use-doubts";
import { type FormKit, useForm } from "@/components/form/use-form";
import { refuse, refuseQuantities, withOneMore } from "@/components/stock/bag/items";
import { describeQuantity, type PartName } from "@/lib/stock/catalogue/part";
import type { PartLine } from "@/lib/stock/lines/line";
import type { Delivery } from "@/lib/stock/store/receive";
import type { Outcome } from "@/lib/web/action";
import { receiveDeliveryAction } from "./actions";
import { type Delivered, deliveryOf, oneOf, ownerOf, ticksOf } from "./delivery";

type Values = { items: Delivered[]; note: string };

/** What a delivery starts with. */
export type Arrival = { lines: PartLine[]; partId: number | null };

export type DeliveryForm = {
  form: FormKit<Values>;
  items: Delivered[];
  add: (part: PartName) => void;
  edit: (partId: number, change: Partial<Delivered>) => void;
  remove: (partId: number) => void;
};

/** More than this of one part is more likely a code that was scanned into its quantity. */
const MOST_LIKELY = 500;

const doubts = ({ items }: Values): Doubts =>
  Object.fromEntries(
    items.map(({ part, typed }, place) => [
      `items.${place}`,
      Number(typed) > MOST_LIKELY
        ? `${describeQuantity(part.name, Number(typed), part.unit)} is a great many.`
        : undefined,
    ]),
  );

async function save({ items, note }: Values, key: string, again: boolean): Promise<Outcome<Delivery>> {
  if (items.length === 0) return refuse("Scan or search the parts that came");
  const sent = items.map((item) => ({
    partId: item.part.id,
    quantity: Number(item.typed),
    owner: ownerOf(item),
    lineIds: item.waiting && ticksOf(item),
  }));
  return refuseQuantities(items) ?? receiveDeliveryAction({ items: sent, note, again }, key);
}

export function useDelivery(
  { lines, partId }: Arrival,
  onReceived: (delivery: Delivery) => void,
): DeliveryForm {
  const warnedOf = useRef<string>(null);
  const form: FormKit<Values> = useForm<Values, Delivery>({
    defaultValues: { items: deliveryOf(lines), note: "" },
    doubts,
    save: (values, key) => save(values, key, warnedOf.current === values.note),
    leaves: true,
    onSaved: onReceived,
    onRefused(problem): void {
      if (problem.fields?.note && problem.kind === "conflict") warnedOf.current = form.getValues("note");
      // Saving this one as well would count the same goods twice.
      const earlier = savedBefore<Delivery>(problem);
      if (!earlier) return;
      toast.warning("Your earlier try was already recorded, without the changes made since.", {
        duration: 15_000,
      });
      onReceived(earlier.first);
    },
  });

  function setItems(change: (items: Delivered[]) => Delivered[]): void {
    form.change("items", change(form.getValues("items")));
    form.dismiss();
  }

  const changed = (id: number, change: Partial<Delivered>): Delivered[] =>
    form.getValues("items").map((item) => (item.part.id === id ? { ...item, ...change } : item));

  /** If this fails, the save leaves the choice of calls to the server. */
  function readWaiting(id: number): void {
    const read = readScreenQuery("listAwaiting", { partId: id }).then((waiting) =>
      form.setValue("items", changed(id, { waiting })),
    );
    form.holdFor(
      read.then(
        () => true,
        () => true,
      ),
    );
  }

  function add(part: PartName): void {
    const isNew = !form.getValues("items").some((item) => item.part.id === part.id);
    setItems((items) => withOneMore(items, oneOf(part)));
    if (isNew) readWaiting(part.id);
  }

  const start = useEffectEvent((signal: AbortSignal): void => {
    for (const { part } of form.getValues("items")) readWaiting(part.id);
    if (!partId) return;
    readScreenQuery("viewPart", { id: partId }).then(
      (part) => signal.aborted || add(part),
      (error: Error) => toast.error(error.message),
    );
  });
  useEffect(() => {
    const open = new AbortController();
    start(open.signal);
    return () => open.abort();
  }, []);

  return {
    form,
    items: useWatch({ control: form.control, name: "items" }),
    add,
    edit: (id, change) => setItems(() => changed(id, change)),
    remove: (id) => setItems((items) => items.filter(({ part }) => part.id !== id)),
  };
}
