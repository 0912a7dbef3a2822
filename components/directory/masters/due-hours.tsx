import { useRouter } from "next/navigation";
import { type ReactElement, startTransition, useState } from "react";
import { Form, FormFailure } from "@/components/form/form";
import { TextField } from "@/components/form/form-field";
import { useForm } from "@/components/form/use-form";
import { Button } from "@/components/ui/button";
import { Popover, PopoverContent, PopoverTrigger } from "@/components/ui/popover";
import { cn } from "@/components/ui/utils";
import type { Master } from "@/lib/directory/masters/master";
import { countOf } from "@/lib/values/text";
import { updateMasterAction } from "./actions";

function HoursForm({ brand, onClose }: { brand: Master; onClose: () => void }): ReactElement {
  const router = useRouter();
  const form = useForm({
    defaultValues: { dueHours: String(brand.dueHours ?? "") },
    leaves: true,
    save: ({ dueHours }) => updateMasterAction({ kind: "brand", id: brand.id, dueHours }),
    onSaved: () =>
      startTransition(() => {
        router.refresh();
        onClose();
      }),
  });
  return (
    <Form form={form} className="grid w-60 gap-3">
      <TextField
        form={form}
        name="dueHours"
        label="Hours allowed"
        inputMode="numeric"
        hint="A new call with no Due by is due this many hours after it is logged. Leave it empty for none."
      />
      <Button type="submit" variant="outline" disabled={form.busy}>
        Save
      </Button>
      <FormFailure form={form} />
    </Form>
  );
}

export function DueHours({ brand }: { brand: Master }): ReactElement {
  const [open, setOpen] = useState(false);
  const hours = brand.dueHours ? countOf(brand.dueHours, "hour") : "Not set";
  return (
    <Popover open={open} onOpenChange={setOpen}>
      <PopoverTrigger asChild>
        <Button
          variant="outline"
          size="sm"
          aria-label={`${hours}: time allowed for ${brand.name}`}
          className={cn("w-24 tabular-nums", !brand.dueHours && "text-muted-foreground")}
        >
          {hours}
        </Button>
      </PopoverTrigger>
      <PopoverContent aria-label={`Time allowed for ${brand.name}`}>
        <HoursForm brand={brand} onClose={() => setOpen(false)} />
      </PopoverContent>
    </Popover>
  );
}
