import type { ReactElement } from "react";
import { toast } from "sonner";
import { signInPath } from "@/components/client/engineer-paths";
import { forgetJobs } from "@/components/client/kept-jobs";
import { endSubscription } from "@/components/messaging/notifications/subscription";
import { countOf } from "@/lib/values/text";
import { ConfirmButton } from "./confirm-button";
import { PLAIN_BUTTON } from "./styles";
import type { Drafts } from "./use-drafts";

async function signOut(drafts: Drafts): Promise<void> {
  try {
    // Reaching the server comes first, so that a sign-out with no signal leaves notifications on.
    const [auth] = await Promise.all([import("next-auth/react"), fetch("/api/health")]);
    await endSubscription();
    await auth.signOut({ redirect: false });
  } catch {
    toast.error("Signing out needs a signal. Nothing was removed.");
    return;
  }
  await Promise.all(drafts.all.map(({ job }) => drafts.discard(job)));
  forgetJobs();
  location.replace(signInPath());
}

export function Account({ name, drafts }: { name: string; drafts: Drafts }): ReactElement {
  const unsent = drafts.all.length;
  return (
    <footer className="grid grid-cols-2 gap-2 py-6">
      <p className="col-span-2">
        Signed in as <strong>{name}</strong>
      </p>
      <a href="/password" className={PLAIN_BUTTON}>
        Password
      </a>
      <ConfirmButton
        label="Sign out"
        question={
          unsent > 0
            ? `You have ${countOf(unsent, "unsent update")}. Signing out deletes what is unsent.`
            : null
        }
        answer="Delete and sign out"
        onConfirm={() => signOut(drafts)}
      />
    </footer>
  );
}
