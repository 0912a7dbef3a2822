import { Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { useChange } from "@/components/client/use-change";
import { ConfirmedAction } from "@/components/table/confirmed-action";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import type { Choice } from "@/lib/directory/masters/call-choices";
import type { Part } from "@/lib/stock/catalogue/part";
import type { Outcome } from "@/lib/web/action";
import { deletePartAction, updatePartAction } from "./actions";
import { CountDialog } from "./count-dialog";
import { freeOf } from "./part-columns";
import { PartDialog } from "./part-dialog";
import { SendBackDialog } from "./send-back-dialog";

type Props = {
  part: Part;
  brands: Choice[];
  isUnused: boolean;
  reload: () => Promise<unknown>;
  onDeleted: () => void;
};

export function PartActions({ part, brands, isUnused, reload, onDeleted }: Props): ReactElement {
  const router = useRouter();
  const [change, busy] = useChange();
  const [dialog, setDialog] = useState<"count" | "sendBack" | "edit">();
  const { id, code, name, active } = part;

  /** Even a refused or cancelled form may have met someone else's change. */
  function close(): void {
    setDialog(undefined);
    void reload();
  }

  function toggle(): void {
    change(
      () => updatePartAction({ id, active: !active }),
      () => {
        toast.success(`${name} switched ${active ? "off" : "on"}`);
        void reload();
      },
    );
  }

  async function remove(): Promise<Outcome<unknown>> {
    const outcome = await deletePartAction(id);
    if (outcome.ok) onDeleted();
    return outcome;
  }

  return (
    <div className="flex flex-wrap items-center gap-2">
      <Button asChild>
        <Link href={`/admin/store?receive=1&part=${id}`}>Receive</Link>
      </Button>
      <Button variant="outline" onClick={() => setDialog("count")}>
        Count
      </Button>
      <Button
        variant="outline"
        className="md:mr-auto"
        disabled={freeOf(part) <= 0}
        onClick={() => setDialog("sendBack")}
      >
        Send back
      </Button>
      <Button variant="outline" onClick={() => setDialog("edit")}>
        Edit
      </Button>
      <Button variant="outline" aria-disabled={busy} onClick={() => busy || toggle()}>
        Switch {active ? "off" : "on"}
      </Button>
      {isUnused && (
        <ConfirmedAction
          label="Delete part"
          icon={Trash2}
          title="Delete this part?"
          question="It leaves the catalogue for good."
          note={`${code} · ${name}`}
          action={remove}
          done="Part deleted"
        />
      )}
      {dialog === "count" && <CountDialog part={part} onCounted={router.refresh} onClose={close} />}
      {dialog === "sendBack" && <SendBackDialog part={part} onSent={router.refresh} onClose={close} />}
      {dialog === "edit" && <PartDialog draft={part} brands={brands} onClose={close} />}
    </div>
  );
}
