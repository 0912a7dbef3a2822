import type { FieldValues } from "react-hook-form";
import { toast } from "sonner";
import { savedBefore } from "@/components/form/save-key";
import { type FormKit, useForm } from "@/components/form/use-form";
import type { Outcome } from "@/lib/web/action";
import type { Visit } from "./use-visit";

/** Drops the ticks of rows that have left the screen. */
export type StillListed = (ticked: number[], rows: { id: number }[]) => number[];

type Options<Values> = {
  defaultValues: Values;
  save: (values: Values, key: string, stillListed: StillListed) => Promise<Outcome<unknown>>;
  done: string;
};

/** One half of an engineer's visit. It empties once saved, and reads his bag again after any answer. */
export function useCounterForm<Values extends FieldValues>(
  visit: Visit,
  { defaultValues, save, done }: Options<Values>,
): FormKit<Values> {
  // After a lost reply the rows may have left because of this very save, which must then be sent as it was.
  const stillListed: StillListed = (ticked, rows) =>
    form.problem?.kind === "unavailable" ? ticked : ticked.filter((id) => rows.some((row) => row.id === id));
  const form: FormKit<Values> = useForm<Values, unknown>({
    defaultValues,
    save: (values, key) => save(values, key, stillListed),
    onSaved(): void {
      toast.success(done, { position: "top-center" });
      form.reset();
      void visit.refresh();
    },
    onRefused(problem): void {
      if (savedBefore(problem)) form.reset();
      if (problem.kind === "conflict" || problem.kind === "notFound") void visit.refresh();
    },
  });
  return form;
}
