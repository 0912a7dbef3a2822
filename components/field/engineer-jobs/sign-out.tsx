import type { ReactElement } from "react";
import { toast } from "sonner";
import { signInPath } from "@/components/client/engineer-paths";
import { ConfirmButton } from "@/components/field/phone-ui/confirm-button";
import { PLAIN_BUTTON } from "@/components/field/phone-ui/styles";
import { endSubscription } from "@/components/messaging/notifications/subscription";
import { forgetJobs, type Queued } from "@/lib/field/phone-queue/phone-store";
import { describeWork } from "@/lib/field/phone-queue/queue-words";

async function signOut(): Promise<void> {
  try {
    // Reaching the server comes first, so that a sign-out with no signal leaves notifications on.
    const [auth] = await Promise.all([import("next-auth/react"), fetch("/api/health")]);
    await endSubscription();
    await auth.signOut({ redirect: false });
  } catch {
    toast.error("Signing out needs a signal. Nothing was removed.");
    return;
  }
  await forgetJobs();
  location.replace(signInPath());
}

export function SignOut({ name, queue }: { name: string; queue: Queued[] }): ReactElement {
  const warning = `The office does not have your ${describeWork(queue)}. It will wait on this phone until you sign in here again.`;
  return (
    <footer className="flex flex-wrap gap-2 py-6 *:grow">
      <p className="w-full">
        Signed in as <strong>{name}</strong>
      </p>
      <a href="/password" className={PLAIN_BUTTON}>
        Password
      </a>
      <ConfirmButton
        label="Sign out"
        question={queue.length > 0 ? warning : null}
        answer="Sign out anyway"
        onConfirm={signOut}
      />
    </footer>
  );
}
