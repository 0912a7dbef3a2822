import { Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { toast } from "sonner";
import { useChange } from "@/components/client/use-change";
import { ActivateButton } from "@/components/table/activate-button";
import { ConfirmedAction } from "@/components/table/confirmed-action";
import type { Banner } from "@/lib/care/banners/banner";
import { deleteBannerAction, setBannerActiveAction } from "./actions";

export function BannerActions({ banner: { id, name, active } }: { banner: Banner }): ReactElement {
  const [change, busy] = useChange();

  function toggle(): void {
    change(
      () => setBannerActiveAction(id, !active),
      () => toast.success("Banner updated successfully"),
    );
  }

  return (
    <div className="flex items-center gap-1">
      <ActivateButton active={active} busy={busy} onToggle={toggle} />
      <ConfirmedAction
        label="Delete"
        icon={Trash2}
        title="Confirm Delete"
        question="Are you sure you want to delete this banner?"
        note={name}
        action={() => deleteBannerAction(id)}
        done="Banner deleted successfully"
      />
    </div>
  );
}
