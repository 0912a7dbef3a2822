import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { offerPassword } from "@/components/directory/accounts/offer-password";
import { Form, FormFailure } from "@/components/form/form";
import { useForm } from "@/components/form/use-form";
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
import { DutyFields } from "./duty-fields";
import { ROLE_LABELS, UserFields } from "./user-fields";
import { dutiesTicked, valuesOf } from "./user-values";

type Props = { user: User; isOwn: boolean; onClose: () => void };

export function EditUserDialog({ user, isOwn, onClose }: Props): ReactElement {
  const router = useRouter();
  const [loaded] = useState(() => valuesOf(user));
  const form = useForm({
    defaultValues: loaded,
    save: (_values, _key, changes) =>
      updateUserAction({
        ...changes,
        role: user.role,
        id: user.id,
        give: dutiesTicked(changes, true),
        takeAway: dutiesTicked(changes, false),
      }),
    onSaved(_user, values): void {
      toast.success("User Updated Successfully");
      offerPassword(values);
      onClose();
      router.refresh();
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
        <Form form={form} className="flex flex-col gap-3">
          <UserFields form={form} userRole={user.role} password={isOwn ? "none" : "optional"} />
          {user.role === "teamLeader" && <DutyFields form={form} />}
          <FormFailure form={form} />
          <DialogFooter className="mt-1">
            <DialogClose asChild>
              <Button variant="outline">Cancel</Button>
            </DialogClose>
            <Button type="submit" disabled={form.busy}>
              {form.sending ? "Uploading..." : "Save"}
            </Button>
          </DialogFooter>
        </Form>
      </DialogContent>
    </Dialog>
  );
}
