"use client";

import { useRouter } from "next/navigation";
import { type ReactElement, useRef } from "react";
import { toast } from "sonner";
import { Form, FormFailure } from "@/components/form/form";
import { dayRule } from "@/components/form/rules";
import { useForm } from "@/components/form/use-form";
import { useForecast } from "@/components/messaging/updates/use-forecast";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from "@/components/ui/dialog";
import type { MovedCall, SeenCall } from "@/lib/service/calls/call";
import type { Dispatched } from "@/lib/service/calls/dispatch";
import { callDoubts } from "@/lib/service/calls/doubts";
import { countOf } from "@/lib/values/text";
import { useCallList } from "../list/list-context";
import { dispatchCallsAction } from "./actions";
import { ClosedNotice } from "./closed-notice";
import { DispatchFields, type DispatchValues, NO_ENGINEER } from "./dispatch-fields";
import { MovedCalls } from "./moved-calls";
import { RuleWarnings } from "./rule-warnings";
import { useSelection } from "./selection";

function describe({ changed, alreadySo, deleted }: Dispatched): string {
  const notes = [
    `Updated ${countOf(changed, "call")}.`,
    alreadySo > 0 && `${countOf(alreadySo, "call")} already had these values.`,
    deleted > 0 && `${countOf(deleted, "call")} had been deleted.`,
  ];
  return notes.filter(Boolean).join(" ");
}

type Changes = Parameters<typeof dispatchCallsAction>[0]["changes"];

function changesOf({ visitDate, engineerId, jobStatusId }: DispatchValues): Changes {
  return {
    ...(engineerId !== null && { engineerId: engineerId === NO_ENGINEER ? null : engineerId }),
    ...(jobStatusId !== null && { jobStatusId }),
    ...(visitDate && { visitDate }),
  };
}

export function DispatchDialog({ onClose }: { onClose: () => void }): ReactElement {
  const router = useRouter();
  const { today } = useCallList();
  const { chosen, choose } = useSelection();
  // An answer is sent at once, before the selection's state has caught up with it.
  const answered = useRef<SeenCall[]>(null);
  const form = useForm({
    defaultValues: { visitDate: "", engineerId: null, jobStatusId: null } as DispatchValues,
    rules: () => ({ visitDate: dayRule }),
    doubts: ({ visitDate }) => callDoubts({ visitDate }, ["visitDate"], today),
    save(values) {
      const selection = answered.current ?? chosen;
      answered.current = null;
      return dispatchCallsAction({ selection, changes: changesOf(values) });
    },
    onSaved(dispatched: Dispatched): void {
      toast.success(describe(dispatched));
      finish();
    },
  });
  const { visitDate: day, ...others } = changesOf(form.watch());
  const isWhole = !day || dayRule.safeParse(day).success;
  const messages = useForecast(isWhole ? chosen.map(({ id }) => ({ callId: id, day, ...others })) : []);
  const moved = form.problem?.detail as MovedCall[] | undefined;

  // The list is refreshed only now, because an emptied list would take this dialog away with it.
  function finish(): void {
    onClose();
    choose([]);
    router.refresh();
  }

  function answer(selection: SeenCall[]): void {
    answered.current = selection;
    choose(selection);
    void form.submit();
  }

  return (
    <Dialog open onOpenChange={() => form.sending || (moved ? finish() : onClose())}>
      <DialogContent className="max-w-md">
        <Form form={form} guard={false} className="flex flex-col gap-3">
          <DialogHeader>
            <DialogTitle>Dispatch {countOf(chosen.length, "call")}</DialogTitle>
            <DialogDescription>Only what you choose here changes.</DialogDescription>
          </DialogHeader>
          {!moved && <ClosedNotice />}
          <DispatchFields form={form} />
          {isWhole && !moved && <RuleWarnings engineerId={others.engineerId} day={day ?? undefined} />}
          {messages && <p role="status">{messages}.</p>}
          {moved ? (
            <MovedCalls moved={moved} message={form.failure ?? ""} onAnswer={answer} onGiveUp={finish} />
          ) : (
            <>
              <FormFailure form={form} />
              <DialogFooter>
                <Button variant="outline" disabled={form.sending} onClick={onClose}>
                  Cancel
                </Button>
                <Button type="submit" disabled={form.busy}>
                  {form.sending ? "Submitting..." : `Update ${countOf(chosen.length, "call")}`}
                </Button>
              </DialogFooter>
            </>
          )}
        </Form>
      </DialogContent>
    </Dialog>
  );
}
