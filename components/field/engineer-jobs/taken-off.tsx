import type { ReactElement } from "react";
import { ConfirmButton } from "@/components/field/phone-ui/confirm-button";
import { keep } from "@/components/field/phone-ui/keep";
import { goBack } from "@/components/field/phone-ui/navigation";
import { NOTICE } from "@/components/field/phone-ui/styles";
import type { Job } from "@/lib/field/engineer-jobs/job";
import { closeForm } from "@/lib/field/phone-queue/close-form";
import type { KeptList, Writing } from "@/lib/field/phone-queue/phone-store";

export function TakenOff({
  list,
  job,
  isUnsaved,
}: {
  list: KeptList;
  job: Job;
  isUnsaved: boolean;
}): ReactElement {
  async function forget(tx: Writing): Promise<void> {
    await closeForm(tx, list, job, null);
    await tx.objectStore("forms").delete([list.engineer.id, job.id]);
  }
  return (
    <div className={`${NOTICE} flex flex-col gap-2`}>
      <p>
        The office has taken this job off your list. If you did any work or took money, enter it and they will
        get it.
      </p>
      <ConfirmButton
        label="Nothing to report"
        question={isUnsaved ? "What you typed on this job will be thrown away." : null}
        answer="Throw it away"
        onConfirm={() => keep(forget).then(() => goBack())}
      />
    </div>
  );
}
