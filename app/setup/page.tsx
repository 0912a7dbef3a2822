import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { EntryCard } from "@/components/directory/accounts/entry-card";
import { SetupForm } from "@/components/directory/accounts/setup-form";
import { isSetupKey, needsFirstAdmin } from "@/lib/directory/accounts/first-admin";
import { GUEST } from "@/lib/platform/access/actor";

export const metadata: Metadata = { title: "Set up", referrer: "same-origin" };

type Props = { searchParams: Promise<{ key?: string | string[] }> };

export default async function SetupPage({ searchParams }: Props): Promise<ReactElement> {
  const { key } = await searchParams;
  if (!(await needsFirstAdmin(GUEST, {}))) redirect("/");
  if (typeof key !== "string" || !isSetupKey(key)) {
    return (
      <EntryCard
        title="This set-up link is not valid"
        description="Open the whole link that Callbook printed when it was started or deployed."
      />
    );
  }
  return (
    <EntryCard title="Create the first admin" description="This account manages every call, list and user.">
      <SetupForm setupKey={key} />
    </EntryCard>
  );
}
