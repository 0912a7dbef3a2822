import { type ReactElement, useRef } from "react";
import { useWatch } from "react-hook-form";
import type { StatusChoice } from "@/lib/directory/masters/call-choices";
import { CallField } from "./call-field";
import { useCallForm, useFormSetup } from "./form-context";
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
  const { change, getValues } = useCallForm();
  const { open, assigned, assigns } = useAssignment();
  const status = useWatch<FormValues, "jobStatusId">({ name: "jobStatusId" });
  const moved = useRef(false);
  const isMoved = moved.current && status === String(assigned?.id);

  function followEngineer(engineerId: string): void {
    if (!open || !assigned) return;
    if (assigns(engineerId) && getValues("jobStatusId") === String(open.id)) {
      moved.current = true;
      change("jobStatusId", String(assigned.id));
    } else if (!assigns(engineerId) && isMoved) {
      moved.current = false;
      change("jobStatusId", String(open.id));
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

/** Reopening a call empties its GD date, and closing it again before saving puts that back. */
export function JobStatusField(): ReactElement {
  const { choices, call } = useFormSetup();
  const { change } = useCallForm();
  const { open, assigned, assigns } = useAssignment();
  const [engineerId, status, gdDate] = useWatch<FormValues, ["engineerId", "jobStatusId", "gdDate"]>({
    name: ["engineerId", "jobStatusId", "gdDate"],
  });
  const willMove = assigned && assigns(engineerId) && status === String(open?.id);
  const finishedOn = call?.closed ? call.gdDate : null;
  const isOpen = (statusId: string): boolean =>
    choices.jobStatus.some(({ id, closesCall }) => String(id) === statusId && !closesCall);

  function followStatus(statusId: string): void {
    if (!finishedOn) return;
    if (isOpen(statusId) && gdDate === finishedOn) change("gdDate", "");
    else if (!isOpen(statusId) && gdDate === "") change("gdDate", finishedOn);
  }

  return (
    <CallField
      name="jobStatusId"
      onChanged={followStatus}
      hint={
        willMove
          ? `Saves as ${assigned.name}, because the call is getting an engineer.`
          : finishedOn &&
            isOpen(status) &&
            gdDate === "" &&
            "GD Date is now empty, because the call is reopened."
      }
    />
  );
}
