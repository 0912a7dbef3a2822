import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { LoginScreen } from "@/components/directory/accounts/login-screen";
import { WithBusiness } from "@/components/directory/business/with-business";
import { needsFirstAdmin } from "@/lib/directory/accounts/first-admin";
import { type NextPageProps, returnPath } from "@/lib/web/return-path";
import { currentActor } from "@/lib/web/session";

export const metadata: Metadata = { title: { absolute: "Login · Callbook" } };

export default async function LoginPage({ searchParams }: NextPageProps): Promise<ReactElement> {
  const actor = await currentActor();
  if (actor.id !== null) redirect(returnPath(actor, (await searchParams).next));
  return (
    <WithBusiness>
      <LoginScreen needsFirstAdmin={await needsFirstAdmin(actor, {})} />
    </WithBusiness>
  );
}
