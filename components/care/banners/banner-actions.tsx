import { Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { useChange } from "@/components/client/use-change";
import { ActiveToggle } from "@/components/table/active-toggle";
import { IconAction } from "@/components/table/icon-action";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import type { Banner } from "@/lib/care/banners/banner";
import { deleteBannerAction, setBannerActiveAction } from "./actions";

export function BannerActions({ banner: { id, active } }: { banner: Banner }): ReactElement {
  const [change, busy] = useChange();
  const [confirming, setConfirming] = useState(false);

  function toggle(): void {
    change(
      () => setBannerActiveAction(id, !active),
      () => toast.success("Banner updated successfully"),
    );
  }

  function remove(): void {
    setConfirming(false);
    change(
      () => deleteBannerAction(id),
      () => toast.success("Banner deleted successfully"),
    );
  }

  return (
    <div className="flex items-center gap-1">
      <ActiveToggle active={active} labels={["Active", "Deactive"]} disabled={busy} onToggle={toggle} />
      <IconAction label="Delete" icon={Trash2} onClick={() => setConfirming(true)} />
      <ConfirmDialog
        open={confirming}
        onOpenChange={setConfirming}
        title="Confirm Delete"
        text="Are you sure you want to delete this banner?"
        onConfirm={remove}
      />
    </div>
  );
}
