"use client";

import { type ReactElement, useEffect } from "react";
import { EntryCard } from "@/components/accounts/entry-card";
import { LoginForm } from "@/components/accounts/login-form";
import { forgetJobs } from "./kept-jobs";

export function SignInScreen({ destination }: { destination: string }): ReactElement {
  useEffect(forgetJobs, []);
  return (
    <EntryCard
      title="Engineer sign-in"
      description="Use your mobile number and the password from the office."
    >
      <LoginForm accountRole="engineer" destination={destination} />
      <a href="/" className="link -my-3 self-center py-3">
        Office login
      </a>
    </EntryCard>
  );
}
