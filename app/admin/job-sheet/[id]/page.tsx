import type { ReactElement } from "react";
import { JobSheetScreen } from "@/components/money/statements/job-sheet-screen";
import { requireActor } from "@/lib/web/session";

export const metadata = { title: "Job sheet" };

export default async function JobSheetPage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactElement> {
  const { id } = await requireActor("admin");
  return <JobSheetScreen desk={{ role: "admin", id }} callId={(await props.params).id} />;
}
