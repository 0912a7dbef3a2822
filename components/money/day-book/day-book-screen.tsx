import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { readPeriod } from "@/components/money/settlements/list-params";
import { LoadFailed } from "@/components/table/load-failed";
import { readDayBook } from "@/lib/money/day-book/read-day-book";
import { today } from "@/lib/platform/settings/today";
import { perform } from "@/lib/web/action";
import { DayBookView } from "./day-book-view";

export async function DayBookScreen({ searchParams }: { searchParams: SearchParams }): Promise<ReactElement> {
  const book = await perform(readDayBook, readPeriod(searchParams, today()));
  if (!book.ok) return <LoadFailed what="the day book" message={book.problem.message} />;
  return <DayBookView book={book.data} today={today()} />;
}
