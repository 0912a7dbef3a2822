import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { DayBookScreen } from "@/components/money/day-book/day-book-screen";
import { requireDuty } from "@/lib/web/session";

export const metadata = { title: "Day book" };

export default async function DayBookPage(props: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactElement> {
  await requireDuty("cash");
  return <DayBookScreen searchParams={await props.searchParams} />;
}
