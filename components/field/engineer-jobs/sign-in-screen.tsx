"use client";

import { type ReactElement, useEffect, useState } from "react";
import { EntryCard } from "@/components/directory/accounts/entry-card";
import { LoginForm } from "@/components/directory/accounts/login-form";
import { NOTICE } from "@/components/field/phone-ui/styles";
import { forgetJobs, phoneStore } from "@/lib/field/phone-queue/phone-store";

export function SignInScreen({ destination }: { destination: string }): ReactElement {
  const [hasUnsent, setHasUnsent] = useState(false);
  useEffect(() => {
    forgetJobs()
      .then(phoneStore)
      .then((store) => store.count("events"))
      .then(
        (count) => setHasUnsent(count > 0),
        () => undefined,
      );
  }, []);
  return (
    <EntryCard
      title="Engineer sign-in"
      description="Use your mobile number and the password from the office."
    >
      {hasUnsent && (
        <p role="status" className={NOTICE}>
          You are signed out, and unsent work is safe on this phone. It goes when the engineer who entered it
          signs in.
        </p>
      )}
      <LoginForm accountRole="engineer" onSignedIn={() => location.replace(destination)} />
      <a href="/" className="link -my-3 self-center py-3">
        Office login
      </a>
    </EntryCard>
  );
}
