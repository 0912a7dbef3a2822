"use client";

import { Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { useTimeZone } from "@/components/client/time-zone";
import { useChange } from "@/components/client/use-change";
import { DayInput } from "@/components/fields/day-input";
import { FormDialog } from "@/components/form/form-dialog";
import { FormField } from "@/components/form/form-field";
import { dayRule } from "@/components/form/rules";
import { useForm } from "@/components/form/use-form";
import { IconAction } from "@/components/table/icon-action";
import type { Leave } from "@/lib/service/coverage/coverage";
import { type Day, dayIn } from "@/lib/values/day";
import { formatDays } from "@/lib/values/day-range";
import { markLeaveAction, removeLeaveAction } from "./actions";

type Props = {
  engineer: { id: number; name: string; leave: Leave[] };
  /** The day to offer. By default, today. */
  day?: Day;
  onClose: () => void;
  /** Called just before `onClose`, with the whole of the leave that the days are now part of. */
  onMarked: (leave: { engineerId: number; from: Day; to: Day }) => void;
  /** The dialog stays open. */
  onRemoved: () => void;
};

export function LeaveDialog({ engineer, day, onClose, onMarked, onRemoved }: Props): ReactElement {
  const today = dayIn(useTimeZone(), new Date());
  const form = useForm({
    defaultValues: { from: day ?? today, to: "" },
    rules: () => ({ from: dayRule, to: dayRule }),
    doubts: ({ from, to }) => ({
      from: from && from < today && (to || from) < today ? "This leave is already over." : undefined,
    }),
    save: ({ from, to }, key) => markLeaveAction({ engineerId: engineer.id, from, to: to || from }, key),
    onSaved(leave): void {
      onMarked(leave);
      onClose();
    },
  });

  return (
    <FormDialog
      form={form}
      title={`Leave for ${engineer.name}`}
      description="No visit is planned on a day of leave. Those already booked stay."
      submitLabel="Mark leave"
      onClose={onClose}
    >
      <FormField form={form} name="from" label="First day" required>
        {(control, refuse) => <DayInput {...control} onUnreadable={refuse} today={today} />}
      </FormField>
      <FormField form={form} name="to" label="Last day" hint="Empty for one day">
        {(control, refuse) => <DayInput {...control} onUnreadable={refuse} today={today} />}
      </FormField>
      <ComingLeave
        engineerId={engineer.id}
        leave={engineer.leave.filter(({ to }) => to >= today)}
        onRemoved={onRemoved}
      />
    </FormDialog>
  );
}

type ComingProps = { engineerId: number; leave: Leave[]; onRemoved: () => void };

function ComingLeave({ engineerId, leave, onRemoved }: ComingProps): ReactElement | null {
  const [change, busy] = useChange();
  const [removed, setRemoved] = useState<number[]>([]);
  const coming = leave.filter(({ id }) => !removed.includes(id));
  if (coming.length === 0) return null;

  const remove = (one: Leave): void =>
    change(
      () => removeLeaveAction({ ...one, engineerId }),
      () => {
        setRemoved((ids) => [...ids, one.id]);
        toast.success("Leave removed", { description: formatDays(one) });
        onRemoved();
      },
    );

  return (
    <section className="col-span-full">
      <h3 className="mb-1 font-medium">Coming leave</h3>
      <ul>
        {coming.map((one) => (
          <li key={one.id} className="flex items-center justify-between border-t py-0.5">
            {formatDays(one)}
            <IconAction
              label={`Remove leave ${formatDays(one)}`}
              icon={Trash2}
              disabled={busy}
              onClick={() => remove(one)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
