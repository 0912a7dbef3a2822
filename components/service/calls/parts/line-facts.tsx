import type { ReactElement, ReactNode } from "react";
import { Thumbnail } from "@/components/service/media/thumbnail";
import { Badge } from "@/components/ui/badge";
import { mediaPath, thumbnailPath } from "@/lib/service/media/media-file";
import { callLabel, describeLine, ownerInStock, type PartLine } from "@/lib/stock/lines/line";
import { type Day, daysBetween, formatShortDay } from "@/lib/values/day";
import { countOf } from "@/lib/values/text";

/** Joins what there is to say with dots. */
export const dotted = (...facts: (string | false | null | undefined)[]): string =>
  facts.filter(Boolean).join(" · ");

/** Tells a line from every other, for a control's name. */
export const nameLine = (line: PartLine): string => `${describeLine(line)} for ${callLabel(line.call)}`;

export function describeWait(since: Day, today: Day): string {
  return since >= today ? "today" : `${countOf(daysBetween(since, today), "day")} ago`;
}

export function describeOrder({ orderNumber, expectedDay }: PartLine): string {
  return dotted(
    orderNumber ? `Order ${orderNumber}` : "No order number",
    expectedDay && `expected ${formatShortDay(expectedDay)}`,
  );
}

export function describeStock(line: PartLine): string | undefined {
  const owner = ownerInStock(line);
  if (owner) return owner === "brand" ? "In stock: the brand's" : "In stock";
  return line.free.brand >= line.quantity ? "Only the brand's stock is free" : undefined;
}

export function daysLate({ state, expectedDay }: PartLine, today: Day): number {
  return state === "ordered" && expectedDay && expectedDay < today ? daysBetween(expectedDay, today) : 0;
}

export function LateBadge({ line, today }: { line: PartLine; today: Day }): ReactElement | null {
  const days = daysLate(line, today);
  return days > 0 ? <Badge tone="danger">{countOf(days, "day")} late</Badge> : null;
}

export function TwoLines({ children, note }: { children: ReactNode; note?: ReactNode }): ReactElement {
  return (
    <div className="wrap-anywhere min-w-0 flex-1">
      <div className="flex flex-wrap items-center gap-x-1.5">{children}</div>
      {note && <div className="text-muted-foreground text-xs">{note}</div>}
    </div>
  );
}

/** The part, with the words and the photo of whoever asked for it. */
export function LineName({ line }: { line: PartLine }): ReactElement {
  const { part, words, photoId } = line;
  return (
    <div className="flex min-w-0 flex-1 items-center gap-2">
      <TwoLines note={part ? dotted(part.code, words && `“${words}”`) : "Own words, no part named yet"}>
        <span className="font-medium">{describeLine(line)}</span>
      </TwoLines>
      {photoId && (
        <a
          href={mediaPath(photoId)}
          target="_blank"
          rel="noreferrer"
          aria-label={`Photo of ${nameLine(line)}`}
          className="w-11 shrink-0 rounded-md md:w-9"
        >
          <Thumbnail src={thumbnailPath(photoId)} contentType="image/jpeg" />
        </a>
      )}
    </div>
  );
}
