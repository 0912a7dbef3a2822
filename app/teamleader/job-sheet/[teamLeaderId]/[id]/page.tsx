import type { ReactElement } from "react";
import { JobSheetScreen } from "@/components/money/statements/job-sheet-screen";
import { requireOwnDesk } from "@/lib/web/team-leader";

export const metadata = { title: "Job sheet" };

type Props = { params: Promise<{ teamLeaderId: string; id: string }> };

export default async function JobSheetPage({ params }: Props): Promise<ReactElement> {
  const { id } = await requireOwnDesk(params);
  return <JobSheetScreen desk={{ role: "teamLeader", id }} callId={(await params).id} />;
}
