import type { ReactElement } from "react";
import { CoverageScreen } from "@/components/service/coverage/coverage-screen";
import { requireOwnDesk, type TeamLeaderParams } from "@/lib/web/team-leader";

export const metadata = { title: "Coverage and Leave" };

export default async function CoveragePage({ params }: { params: TeamLeaderParams }): Promise<ReactElement> {
  await requireOwnDesk(params);
  return <CoverageScreen />;
}
