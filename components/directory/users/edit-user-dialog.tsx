import type { ReactElement } from "react";
import { toast } from "sonner";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogClose,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from "@/components/ui/dialog";
import { Link } from "@/components/ui/link";
import type { User } from "@/lib/directory/accounts/user";
import { PASSWORD_PATH } from "@/lib/web/session-cookie";
import { updateUserAction } from "./actions";
import { type UserValues, useUserForm } from "./use-user-form";
import { FormFailure, ROLE_LABELS, UserFields } from "./user-fields";

type Props = { user: User; isOwn: boolean; onClose: () => void };

export function EditUserDialog({ user, isOwn, onClose }: Props): ReactElement {
  const initial: UserValues = {
    name: user.name,
    phone: user.phone ?? "",
    email: user.email ?? "",
    designation: user.designation ?? "",
    password: "",
  };
  const form = useUserForm({
    initial,
    save(values) {
      // Sending only what changed keeps another admin's edit to the other fields.
      const changed = Object.entries(values).filter(
        ([field, text]) => text !== initial[field as keyof UserValues],
      );
      return updateUserAction({ ...Object.fromEntries(changed), role: user.role, id: user.id });
    },
    onSaved(): void {
      toast.success("User Updated Successfully");
      onClose();
    },
  });

  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent onInteractOutside={(event) => event.preventDefault()}>
        <DialogHeader>
          <DialogTitle>Edit {ROLE_LABELS[user.role]}</DialogTitle>
          <DialogDescription>
            {isOwn ? (
              <>
                This is your account. Its password is under{" "}
                <Link href={PASSWORD_PATH} className="text-primary-strong underline">
                  Change Password
                </Link>
                .
              </>
            ) : (
              "A new password signs them out everywhere."
            )}
          </DialogDescription>
        </DialogHeader>
        <form method="post" noValidate onSubmit={form.onSubmit} className="flex flex-col gap-3">
          <UserFields form={form} userRole={user.role} password={isOwn ? "none" : "optional"} />
          <FormFailure form={form} />
          <DialogFooter className="mt-1">
            <DialogClose asChild>
              <Button variant="outline">Cancel</Button>
            </DialogClose>
            <Button type="submit" disabled={form.busy}>
              {form.busy ? "Uploading..." : "Save"}
            </Button>
          </DialogFooter>
        </form>
      </DialogContent>
    </Dialog>
  );
}
