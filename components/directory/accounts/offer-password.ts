import { toast } from "sonner";
import { copyText } from "@/components/client/copy-text";
import { isGeneratedPassword } from "@/lib/values/generated-password";

/** The form is about to forget a generated password, which still has to be passed on. Any other is not shown. */
export function offerPassword({ password, ...owner }: Record<"name" | "phone" | "password", string>): void {
  if (!isGeneratedPassword(password, owner)) return;
  toast(`${owner.name.trim()}'s first password: ${password}`, {
    duration: Infinity,
    position: "bottom-right",
    action: { label: "Copy", onClick: () => void copyText(password, "Password copied") },
  });
}
