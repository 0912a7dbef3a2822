import { useRouter } from "next/navigation";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import { useChange } from "@/components/client/use-change";
import type { ContractCounts, ContractReport, ContractSheet, Register } from "@/lib/transfer/contracts/sheet";
import { newSaveKey } from "@/lib/values/save-key";
import { countOf } from "@/lib/values/text";
import type { Outcome } from "@/lib/web/action";
import { DATE_ORDERS, Picker, Tick } from "../imports/controls";
import { FileDialog } from "../small-files/file-dialog";
import { useFileReply } from "../small-files/use-file-reply";
import { importContractsAction, previewContractsAction } from "./actions";
import { RegisterPreview } from "./register-preview";

const startWorker = (): Worker =>
  new Worker(new URL("./register.worker.ts", import.meta.url), { type: "module" });

/** Each preview has its own key, since other choices are another import. */
type Judged = { register: Register; outcome: Outcome<ContractReport>; key: string };

export function ContractImport({ file, onClose }: { file: File; onClose: () => void }): ReactElement {
  const router = useRouter();
  const reply = useFileReply<ContractSheet[]>(startWorker, file);
  const sheets = reply && "content" in reply ? reply.content : [];
  const [sheetName, setSheetName] = useState<string>();
  const [choices, setChoices] = useState<Partial<Pick<Register, "dateOrder" | "forgetOverdue">>>({});
  const sheet = sheets.find(({ name }) => name === sheetName) ?? sheets[0];
  const register = useMemo(() => sheet && { ...sheet, ...choices }, [sheet, choices]);
  const [judged, setJudged] = useState<Judged>();
  const [change, busy] = useChange();

  useEffect(() => {
    // Server actions run in turn, so the last answer is for the last choice.
    if (register)
      void send(() => previewContractsAction(register)).then((outcome) =>
        setJudged({ register, outcome, key: newSaveKey() }),
      );
  }, [register]);

  const outcome = judged?.outcome;
  const report = outcome?.ok ? outcome.data : undefined;
  const failure = reply && "cause" in reply ? reply.cause : outcome?.ok === false && outcome.problem.message;
  const count = report?.counts.added ?? 0;
  const isCurrent = judged?.register === register;

  function finish({ added, calls, rejected }: ContractCounts): void {
    const notes = [
      calls > 0 && `${countOf(calls, "call")} raised.`,
      rejected > 0 && `${countOf(rejected, "row")} left out: import the file again to see why.`,
    ];
    toast.success(`${countOf(added, "contract")} imported`, { description: notes.filter(Boolean).join(" ") });
    router.refresh();
    onClose();
  }

  return (
    <FileDialog
      title="Import contracts"
      className="max-w-2xl"
      asks
      {...{ file, failure }}
      confirmLabel={busy ? "Importing…" : `Import ${count > 0 ? countOf(count, "contract") : "contracts"}`}
      ready={count > 0 && isCurrent && !busy}
      onConfirm={() => judged && change(() => importContractsAction(judged.register, judged.key), finish)}
      onCancel={onClose}
    >
      {register && report && (
        <RegisterPreview sheet={register} report={report} isStale={!isCurrent}>
          {sheets.length > 1 && (
            <Picker
              label="Sheet"
              options={sheets.map(({ name }) => ({ value: name ?? "", label: name ?? "" }))}
              value={register.name}
              onChange={(name) => {
                setSheetName(name);
                setChoices({});
              }}
            />
          )}
          <Picker
            label="Dates"
            options={DATE_ORDERS}
            value={register.dateOrder}
            onChange={(dateOrder) => setChoices({ ...choices, dateOrder })}
          />
          {(report.counts.overdue > 0 || choices.forgetOverdue !== undefined) && (
            <Tick
              checked={choices.forgetOverdue ?? false}
              onChange={(forgetOverdue) => setChoices({ ...choices, forgetOverdue })}
            >
              Count overdue services as done, whatever Services done says
            </Tick>
          )}
        </RegisterPreview>
      )}
    </FileDialog>
  );
}
