import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import type { Desk } from "@/components/client/desk";
import { LoadFailed } from "@/components/table/load-failed";
import { listCallChoices } from "@/lib/directory/masters/call-choices";
import { viewBoard } from "@/lib/service/visits/board";
import { perform } from "@/lib/web/action";
import { BoardProvider } from "./board-context";
import { BoardView } from "./board-view";
import { DAYS_SHOWN, readBoardParams } from "./params";

type Props = { desk: Desk; searchParams: SearchParams };

export async function BoardScreen({ desk, searchParams }: Props): Promise<ReactElement> {
  const { from } = readBoardParams(searchParams);
  const [board, choices] = await Promise.all([
    perform(viewBoard, { from: from ?? undefined, days: DAYS_SHOWN }),
    perform(listCallChoices, {}),
  ]);
  if (!board.ok) return <LoadFailed what="the board" message={board.problem.message} />;
  if (!choices.ok) return <LoadFailed what="the board" message={choices.problem.message} />;
  return (
    <BoardProvider desk={desk} first={board.data}>
      <BoardView choices={choices.data} />
    </BoardProvider>
  );
}
