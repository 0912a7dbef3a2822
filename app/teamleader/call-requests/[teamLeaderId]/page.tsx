import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { RequestsScreen } from "@/components/service/requests/requests-screen";
import { requireOwnDesk, type TeamLeaderParams } from "@/lib/web/team-leader";

export const metadata = { title: "Call Requests" };

type Props = { params: TeamLeaderParams; searchParams: Promise<SearchParams> };

export default async function RequestsPage({ params, searchParams }: Props): Promise<ReactElement> {
  const { id } = await requireOwnDesk(params);
  return <RequestsScreen desk={{ role: "teamLeader", id }} searchParams={await searchParams} />;
}
