import { useRouter } from "next/navigation";
import { type ReactElement, startTransition, useState } from "react";
import { Form, FormFailure } from "@/components/form/form";
import { TextField } from "@/components/form/form-field";
import { useForm } from "@/components/form/use-form";
import type { Column } from "@/components/table/columns";
import { Button } from "@/components/ui/button";
import { Popover, PopoverContent, PopoverTrigger } from "@/components/ui/popover";
import { cn } from "@/components/ui/utils";
import type { MasterRow } from "@/lib/directory/masters/list-masters";
import type { Master, MasterKind } from "@/lib/directory/masters/master";
import { countOf } from "@/lib/values/text";
import { updateMasterAction } from "./actions";

const SETTINGS = [
  {
    kind: "brand",
    key: "dueHours",
    header: "Calls due in",
    unit: "hour",
    title: "Time allowed for",
    label: "Hours allowed",
    hint: "A new call with no Due by is due this many hours after it is logged. Leave it empty for none.",
  },
  {
    kind: "product",
    key: "warrantyMonths",
    header: "Warranty",
    unit: "month",
    title: "Warranty of",
    label: "Months of warranty",
    hint: "How long the maker covers it from the purchase date. The list of warranties ending goes by this.",
  },
] as const;

type SettingProps = { setting: (typeof SETTINGS)[number]; master: Master };

function NumberForm({ setting, master, onClose }: SettingProps & { onClose: () => void }): ReactElement {
  const { kind, key, label, hint } = setting;
  const router = useRouter();
  const form = useForm({
    defaultValues: { [key]: String(master[key] ?? "") },
    leaves: true,
    save: (typed) => updateMasterAction({ kind, id: master.id, [key]: typed[key] }),
    onSaved: () =>
      startTransition(() => {
        router.refresh();
        onClose();
      }),
  });
  return (
    <Form form={form} className="grid w-60 gap-3">
      <TextField form={form} name={key} label={label} inputMode="numeric" hint={hint} />
      <Button type="submit" variant="outline" disabled={form.busy}>
        Save
      </Button>
      <FormFailure form={form} />
    </Form>
  );
}

function NumberCell({ setting, master }: SettingProps): ReactElement {
  const [open, setOpen] = useState(false);
  const value = master[setting.key];
  const text = value ? countOf(value, setting.unit) : "Not set";
  return (
    <Popover open={open} onOpenChange={setOpen}>
      <PopoverTrigger asChild>
        <Button
          variant="outline"
          size="sm"
          aria-label={`${text}: ${setting.title.toLowerCase()} ${master.name}`}
          className={cn("w-24 tabular-nums", !value && "text-muted-foreground")}
        >
          {text}
        </Button>
      </PopoverTrigger>
      <PopoverContent aria-label={`${setting.title} ${master.name}`}>
        <NumberForm setting={setting} master={master} onClose={() => setOpen(false)} />
      </PopoverContent>
    </Popover>
  );
}

/** The numbers that a list's values carry, each edited where it stands. */
export function numberColumns(kind: MasterKind): Column<MasterRow>[] {
  return SETTINGS.filter((setting) => setting.kind === kind).map((setting) => ({
    id: setting.key,
    header: setting.header,
    cell: ({ row }) => <NumberCell setting={setting} master={row.original} />,
  }));
}
