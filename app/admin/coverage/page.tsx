import type { ReactElement } from "react";
import { CoverageScreen } from "@/components/service/coverage/coverage-screen";
import { requireActor } from "@/lib/web/session";

export const metadata = { title: "Coverage and Leave" };

export default async function CoveragePage(): Promise<ReactElement> {
  await requireActor("admin");
  return <CoverageScreen />;
}
