import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { type JobPageProps, jobPath } from "@/components/client/engineer-paths";
import { SignInScreen } from "@/components/field/engineer-jobs/sign-in-screen";
import { currentActor } from "@/lib/web/session";

export const metadata: Metadata = { title: "Engineer sign-in" };

export default async function EngineerSignInPage({ searchParams }: JobPageProps): Promise<ReactElement> {
  const destination = jobPath((await searchParams).job);
  if ((await currentActor()).id !== null) redirect(destination);
  return <SignInScreen destination={destination} />;
}
