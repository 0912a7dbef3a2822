import { useRouter } from "next/navigation";
import { type ReactElement, startTransition, useId, useState } from "react";
import { toast } from "sonner";
import { Form, FormFailure } from "@/components/form/form";
import { TextField } from "@/components/form/form-field";
import { useForm } from "@/components/form/use-form";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { type ListView, VIEW_NAME_LENGTH } from "@/lib/service/list-views/view-query";
import { addViewAction, changeViewAction } from "../actions";
import { useCallList } from "../list-context";
import { useFilterChips } from "../use-filter-chips";
import { rangesInUse, withMoving } from "./moving-ranges";
import { usePresentQuery } from "./use-shown-view";

export type ViewTask = { verb: "Save"; view?: undefined } | { verb: "Update" | "Rename"; view: ListView };

const DONE = { Save: "View saved", Update: "View updated", Rename: "View renamed" };

type ViewFormProps = ViewTask & { onCancel: () => void; onSaved: () => void };

export function ViewForm({ verb, view, onCancel, onSaved }: ViewFormProps): ReactElement {
  const { filter, today, columns } = useCallList();
  const router = useRouter();
  const id = useId();
  const present = usePresentQuery();
  const chips = useFilterChips();
  const ranges = rangesInUse(filter, today);
  const [moves, setMoves] = useState(Object.fromEntries(ranges.map(({ label, likely }) => [label, likely])));
  const query = withMoving(
    present,
    ranges.filter(({ label }) => moves[label]),
  );
  const form = useForm({
    defaultValues: { name: view?.name ?? "" },
    leaves: true,
    save: ({ name }, key) =>
      view
        ? changeViewAction({ id: view.id, name, ...(verb === "Update" && { query }) })
        : addViewAction({ name, query }, key),
    onSaved() {
      toast.success(DONE[verb]);
      startTransition(() => {
        router.refresh();
        onSaved();
      });
    },
  });
  const kept = [...chips.map(({ label }) => label), `${columns.chosen.length} columns`];
  return (
    <Form form={form} guard={false} className="grid gap-3 p-2">
      <TextField form={form} name="name" label="View name" maxLength={VIEW_NAME_LENGTH} autoFocus />
      {verb !== "Rename" && (
        <>
          <p className="wrap-anywhere text-muted-foreground text-xs">Keeps {kept.join(" · ")}</p>
          {ranges.map(({ label, meaning }, index) => (
            <label key={label} htmlFor={id + index} className="flex items-center gap-2 max-md:min-h-11">
              <Checkbox
                id={id + index}
                checked={moves[label]}
                onCheckedChange={(checked) => setMoves({ ...moves, [label]: checked === true })}
              />
              {label} always means {meaning}
            </label>
          ))}
        </>
      )}
      <FormFailure form={form} />
      <div className="flex justify-end gap-2">
        <Button variant="outline" onClick={onCancel}>
          Cancel
        </Button>
        <Button type="submit" disabled={form.busy}>
          {verb} view
        </Button>
      </div>
    </Form>
  );
}
