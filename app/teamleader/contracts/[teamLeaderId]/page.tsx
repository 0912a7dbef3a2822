import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { ContractsScreen } from "@/components/care/contracts/contracts-screen";
import { requireOwnDesk, type TeamLeaderParams } from "@/lib/web/team-leader";

export const metadata = { title: "Contracts" };

type Props = { params: TeamLeaderParams; searchParams: Promise<SearchParams> };

export default async function ContractsPage({ params, searchParams }: Props): Promise<ReactElement> {
  await requireOwnDesk(params);
  return <ContractsScreen searchParams={await searchParams} />;
}
