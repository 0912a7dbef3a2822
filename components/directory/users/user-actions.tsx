import { Pencil, Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useChange } from "@/components/client/use-change";
import { DeleteDialog } from "@/components/directory/masters/delete-dialog";
import { ActiveToggle } from "@/components/table/active-toggle";
import { IconAction } from "@/components/table/icon-action";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import type { User } from "@/lib/directory/accounts/user";
import type { Outcome } from "@/lib/web/action";
import { deleteUserAction, updateUserAction } from "./actions";
import { EditUserDialog } from "./edit-user-dialog";

export function UserActions({ user, isOwn }: { user: User; isOwn: boolean }): ReactElement {
  const [change, busy] = useChange();
  const [dialog, setDialog] = useState<"edit" | "delete" | "disableOwn" | null>(null);
  const key = { role: user.role, id: user.id };
  const close = (): void => setDialog(null);
  const toggle = (): Promise<Outcome<User>> => updateUserAction({ ...key, active: !user.active });

  return (
    <div className="flex items-center gap-1">
      <ActiveToggle
        active={user.active}
        disabled={busy}
        onToggle={() => (isOwn ? setDialog("disableOwn") : change(toggle))}
      />
      <IconAction label="Edit" icon={Pencil} onClick={() => setDialog("edit")} />
      <IconAction label="Delete" icon={Trash2} onClick={() => setDialog("delete")} />
      {dialog === "edit" && <EditUserDialog user={user} isOwn={isOwn} onClose={close} />}
      {dialog === "delete" && (
        <DeleteDialog
          noun="user"
          name={isOwn ? `${user.name} (your own account)` : user.name}
          onDelete={() => deleteUserAction(key)}
          onDisable={user.role === "teamLeader" && user.active ? toggle : undefined}
          onClose={close}
        />
      )}
      <ConfirmDialog
        open={dialog === "disableOwn"}
        onOpenChange={close}
        title="Disable your own account?"
        text="You will be signed out, and only another admin can let you back in."
        onConfirm={() => {
          close();
          change(toggle);
        }}
      />
    </div>
  );
}
