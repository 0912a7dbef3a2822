import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { ChangePasswordForm } from "@/components/directory/accounts/change-password-form";
import { EntryCard } from "@/components/directory/accounts/entry-card";
import { type NextPageProps, returnPath } from "@/lib/web/return-path";
import { currentActor } from "@/lib/web/session";
import { NOT_LOGGED_IN_PATH } from "@/lib/web/session-cookie";

export const metadata: Metadata = { title: "Change Password" };

export default async function PasswordPage({ searchParams }: NextPageProps): Promise<ReactElement> {
  const actor = await currentActor();
  if (actor.id === null) redirect(NOT_LOGGED_IN_PATH);
  const required = actor.mustChangePassword;
  return (
    <EntryCard
      title={required ? "Choose your own password" : "Change Password"}
      description={
        required
          ? `${actor.name}, others may know the password you were given. Replace it to carry on.`
          : `You are signed in as ${actor.name}.`
      }
    >
      <ChangePasswordForm required={required} home={returnPath(actor, (await searchParams).next)} />
    </EntryCard>
  );
}
