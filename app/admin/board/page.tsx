import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { deskOf } from "@/components/client/desk";
import { BoardScreen } from "@/components/service/board/board-screen";
import { requireActor } from "@/lib/web/session";

export const metadata = { title: "Board" };

export default async function BoardPage(props: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactElement> {
  return <BoardScreen desk={deskOf(await requireActor("admin"))} searchParams={await props.searchParams} />;
}
