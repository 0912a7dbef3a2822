import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { offerPassword } from "@/components/directory/accounts/offer-password";
import { FormDialog } from "@/components/form/form-dialog";
import { useForm } from "@/components/form/use-form";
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
    <FormDialog
      form={form}
      title={`Edit ${ROLE_LABELS[user.role]}`}
      description={
        isOwn ? (
          <>
            This is your account. Its password is under{" "}
            <Link href={PASSWORD_PATH} className="text-primary-strong underline">
              Change Password
            </Link>
            .
          </>
        ) : (
          "A new password signs them out everywhere."
        )
      }
      submitLabel={form.sending ? "Uploading..." : "Save"}
      onClose={onClose}
      layout="flex flex-col gap-3"
    >
      <UserFields form={form} userRole={user.role} password={isOwn ? "none" : "optional"} />
      {user.role === "teamLeader" && <DutyFields form={form} />}
    </FormDialog>
  );
}
