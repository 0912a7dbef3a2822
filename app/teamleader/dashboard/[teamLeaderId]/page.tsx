import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { deskOf } from "@/components/client/desk";
import { CallListScreen } from "@/components/service/calls/list/call-list-screen";
import { requireOwnDesk, type TeamLeaderParams } from "@/lib/web/team-leader";

export const metadata = { title: "Call Details" };

type Props = { params: TeamLeaderParams; searchParams: Promise<SearchParams> };

export default async function DashboardPage({ params, searchParams }: Props): Promise<ReactElement> {
  const desk = deskOf(await requireOwnDesk(params));
  return <CallListScreen desk={desk} searchParams={await searchParams} />;
}
