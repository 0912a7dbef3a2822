"use client";

import { type ReactElement, useEffect } from "react";
import { forgetJobs } from "@/components/client/kept-jobs";
import { EntryCard } from "@/components/directory/accounts/entry-card";
import { LoginForm } from "@/components/directory/accounts/login-form";

export function SignInScreen({ destination }: { destination: string }): ReactElement {
  useEffect(forgetJobs, []);
  return (
    <EntryCard
      title="Engineer sign-in"
      description="Use your mobile number and the password from the office."
    >
      <LoginForm accountRole="engineer" onSignedIn={() => location.replace(destination)} />
      <a href="/" className="link -my-3 self-center py-3">
        Office login
      </a>
    </EntryCard>
  );
}
