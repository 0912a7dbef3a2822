"use client";

import { useRouter } from "next/navigation";
import { type FormEvent, type ReactElement, useState, useTransition } from "react";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import { Combobox } from "@/components/fields/combobox";
import { DayInput } from "@/components/fields/day-input";
import { Field } from "@/components/fields/field";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from "@/components/ui/dialog";
import type { Dispatched } from "@/lib/service/calls/dispatch";
import { formatDay } from "@/lib/values/day";
import { countOf } from "@/lib/values/text";
import { INVALID_DAY, readTypedDay } from "@/lib/values/typed-day";
import { useCallList } from "../list/list-context";
import { useWorkload } from "../use-workload";
import { dispatchCallsAction } from "./actions";
import { useSelection } from "./selection";

const NO_ENGINEER = 0;
const UNCHANGED = "Leave as it is";

function describe({ changed, alreadySo, deleted }: Dispatched): string {
  const notes = [
    `Updated ${countOf(changed, "call")}.`,
    alreadySo > 0 && `${countOf(alreadySo, "call")} already had these values.`,
    deleted > 0 && `${countOf(deleted, "call")} had been deleted.`,
  ];
  return notes.filter(Boolean).join(" ");
}

export function DispatchDialog({ onClose }: { onClose: () => void }): ReactElement {
  const router = useRouter();
  const { choices, filter, today } = useCallList();
  const { chosen, choose, count } = useSelection();
  const [engineerId, setEngineerId] = useState<number | null>(null);
  const [jobStatusId, setJobStatusId] = useState<number | null>(null);
  const [typedDate, setTypedDate] = useState("");
  const [dateError, setDateError] = useState<string>();
  const [failure, setFailure] = useState<string>();
  const [busy, startTransition] = useTransition();
  const visitDate = readTypedDay(typedDate);
  const workloadOf = useWorkload(visitDate ?? today);

  function handleSubmit(event: FormEvent): void {
    event.preventDefault();
    if (typedDate.trim() && !visitDate) {
      setDateError(INVALID_DAY);
      return;
    }
    const selection = chosen === "all" ? { filter, count } : { ids: chosen };
    const changes = {
      ...(engineerId !== null && { engineerId: engineerId === NO_ENGINEER ? null : engineerId }),
      ...(jobStatusId !== null && { jobStatusId }),
      ...(visitDate && { visitDate }),
    };
    startTransition(async () => {
      const outcome = await send(() => dispatchCallsAction({ selection, changes }));
      if (outcome.ok || outcome.problem.kind === "conflict") router.refresh();
      if (!outcome.ok) return setFailure(outcome.problem.message);
      toast.success(describe(outcome.data));
      onClose();
      choose([]);
    });
  }

  const engineers = choices.engineer
    .filter(({ active }) => active)
    .map(({ id, name }) => ({ value: id, label: name, hint: workloadOf(id) }));
  const statuses = choices.jobStatus
    .filter(({ active }) => active)
    .map(({ id, name, closesCall }) => ({
      value: id,
      label: name,
      hint: closesCall ? "Closes the call" : undefined,
    }));

  return (
    <Dialog open onOpenChange={() => busy || onClose()}>
      <DialogContent className="max-w-md">
        <form onSubmit={handleSubmit} className="flex flex-col gap-3">
          <DialogHeader>
            <DialogTitle>Dispatch {countOf(count, "call")}</DialogTitle>
            <DialogDescription>Only what you choose here changes.</DialogDescription>
          </DialogHeader>
          <Field label="Visit Date" error={dateError}>
            {(control) => (
              <DayInput
                {...control}
                today={today}
                value={typedDate}
                onUnreadable={setDateError}
                onChange={(text) => {
                  setTypedDate(text);
                  setDateError(undefined);
                }}
              />
            )}
          </Field>
          <Field
            label="Engineer"
            hint={`Shown with their open calls, and visits on ${formatDay(visitDate ?? today)}.`}
          >
            {(control) => (
              <Combobox
                {...control}
                clearable
                placeholder={UNCHANGED}
                options={[...engineers, { value: NO_ENGINEER, label: "No engineer" }]}
                value={engineerId}
                onChange={setEngineerId}
              />
            )}
          </Field>
          <Field
            label="Job Status"
            hint={engineerId && !jobStatusId ? "Calls that are Open move to Engineer Assigned." : undefined}
          >
            {(control) => (
              <Combobox
                {...control}
                clearable
                placeholder={UNCHANGED}
                options={statuses}
                value={jobStatusId}
                onChange={setJobStatusId}
              />
            )}
          </Field>
          <p role="alert" className="text-danger empty:hidden">
            {failure}
          </p>
          <DialogFooter>
            <Button variant="outline" disabled={busy} onClick={onClose}>
              Cancel
            </Button>
            <Button type="submit" disabled={busy}>
              {busy ? "Submitting..." : `Update ${countOf(count, "call")}`}
            </Button>
          </DialogFooter>
        </form>
      </DialogContent>
    </Dialog>
  );
}
