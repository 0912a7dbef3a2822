import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { deskOf } from "@/components/client/desk";
import { BoardScreen } from "@/components/service/board/board-screen";
import { requireOwnDesk, type TeamLeaderParams } from "@/lib/web/team-leader";

export const metadata = { title: "Board" };

type Props = { params: TeamLeaderParams; searchParams: Promise<SearchParams> };

export default async function BoardPage({ params, searchParams }: Props): Promise<ReactElement> {
  return <BoardScreen desk={deskOf(await requireOwnDesk(params))} searchParams={await searchParams} />;
}
