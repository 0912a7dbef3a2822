import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { type JobPageProps, signInPath } from "@/components/client/engineer-paths";
import { EngineerApp } from "@/components/field/engineer-jobs/engineer-app";
import { currentActor, requireActor } from "@/lib/web/session";

export const metadata: Metadata = { title: "My jobs" };

/** The service worker keeps this page, so it must hold nothing of the engineer's. */
export default async function EngineerPage({ searchParams }: JobPageProps): Promise<ReactElement> {
  if ((await currentActor()).role === "guest") redirect(signInPath((await searchParams).job));
  await requireActor("engineer");
  return <EngineerApp />;
}
