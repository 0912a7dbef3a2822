import { type ReactElement, useRef } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import type { StatusChoice } from "@/lib/masters/call-choices";
import { CallField } from "./call-field";
import { useFormSetup, useSetField } from "./form-context";
import type { FormValues } from "./form-values";

/** The two statuses of the move, and whether an engineer would be new to the call. */
function useAssignment(): { open?: StatusChoice; assigned?: StatusChoice; assigns: (id: string) => boolean } {
  const { choices, call } = useFormSetup();
  const open = choices.jobStatus.find(({ meaning }) => meaning === "open");
  const assigned = choices.jobStatus.find(({ meaning, active }) => meaning === "assigned" && active);
  return { open, assigned, assigns: (id) => id !== "" && id !== String(call?.engineerId) };
}

/** Choosing an engineer moves an Open call to Engineer Assigned, and taking them off again moves it back. */
export function EngineerField(): ReactElement {
  const { getValues } = useFormContext<FormValues>();
  const setField = useSetField();
  const { open, assigned, assigns } = useAssignment();
  const status = useWatch<FormValues, "jobStatusId">({ name: "jobStatusId" });
  const moved = useRef(false);
  const isMoved = moved.current && status === String(assigned?.id);

  function followEngineer(engineerId: string): void {
    if (!open || !assigned) return;
    if (assigns(engineerId) && getValues("jobStatusId") === String(open.id)) {
      moved.current = true;
      setField("jobStatusId", String(assigned.id));
    } else if (!assigns(engineerId) && isMoved) {
      moved.current = false;
      setField("jobStatusId", String(open.id));
    }
  }

  return (
    <CallField
      name="engineerId"
      onChanged={followEngineer}
      hint={isMoved && `Job status is now ${assigned?.name}.`}
    />
  );
}

export function JobStatusField(): ReactElement {
  const { open, assigned, assigns } = useAssignment();
  const [engineerId, status] = useWatch<FormValues, ["engineerId", "jobStatusId"]>({
    name: ["engineerId", "jobStatusId"],
  });
  const willMove = assigned && assigns(engineerId) && status === String(open?.id);
  return (
    <CallField
      name="jobStatusId"
      hint={willMove && `Saves as ${assigned.name}, because the call is getting an engineer.`}
    />
  );
}
