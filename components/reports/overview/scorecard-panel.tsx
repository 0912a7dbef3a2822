import type { ReactElement, ReactNode } from "react";
import { LoadFailed } from "@/components/table/load-failed";
import { Link } from "@/components/ui/link";
import { Skeleton } from "@/components/ui/skeleton";
import { Table, TableBody, TableCell, TableHead, TableHeader, TableRow } from "@/components/ui/table";
import { cn } from "@/components/ui/utils";
import { type Figure, percentOf, RECENT_DAYS } from "@/lib/reports/overview/figure";
import { getScorecard, type Score } from "@/lib/reports/overview/scorecard";
import { REPEAT_DAYS } from "@/lib/service/calls/repeat-rule";
import { countOf, formatCount } from "@/lib/values/text";
import { perform } from "@/lib/web/action";
import { listLink } from "./list-link";
import { Panel } from "./panel";

const LINK = "inline-flex items-center rounded-md hover:underline max-md:min-h-11 max-md:min-w-11";
const VALUE = "font-medium text-primary-strong md:w-10 md:justify-end";
const NOTE = "text-muted-foreground text-xs";

/** A figure that has no calls has no link. */
function Value({ figure, text, title }: { figure: Figure; text?: string; title: string }): ReactElement {
  const shown = text ?? formatCount(figure.count);
  if (figure.count === 0)
    return <span className={cn(LINK, VALUE, "text-foreground hover:no-underline")}>{shown}</span>;
  return (
    <Link href={listLink(figure)} title={title} className={cn(LINK, VALUE)}>
      {shown}
    </Link>
  );
}

function share(met: Figure, missed: Figure, word: string): ReactNode {
  const judged = met.count + missed.count;
  if (judged === 0) return null;
  return (
    <>
      <Value
        figure={met}
        text={`${percentOf(met.count, judged)}%`}
        title={`${formatCount(met.count)} of ${countOf(judged, "job")}`}
      />{" "}
      {missed.count > 0 && (
        <Link href={listLink(missed)} className={cn(LINK, NOTE, "md:ml-1")}>
          {formatCount(missed.count)} {word}
        </Link>
      )}
    </>
  );
}

type Measure = { header: string; basis: string; cell: (score: Score) => ReactNode };

const MEASURES: Measure[] = [
  {
    header: "Jobs",
    basis: "His finished calls, without the cancelled.",
    cell: ({ finished }) => <Value figure={finished} title="Show these jobs" />,
  },
  {
    header: "Turnaround",
    basis: "The average from call date to GD date.",
    cell: ({ days }) => days !== null && `${days.toFixed(1)} days`,
  },
  {
    header: "Fixed at first visit",
    basis:
      "He did not have to go back. A visit that was moved before he arrived, cancelled or refused, or found no one home, does not count. Left out: jobs that only a colleague had tried, and those with no visit booked here by their GD date.",
    cell: ({ firstVisit, laterVisit }) => share(firstVisit, laterVisit, "took more"),
  },
  {
    header: "Due times met",
    basis: "Of his jobs that had a Due by, judged as for brands.",
    cell: ({ dueMet, dueMissed }) => share(dueMet, dueMissed, "missed"),
  },
  {
    header: "Repeats",
    basis: `His jobs whose appliance came back within ${REPEAT_DAYS} days, whoever went next. A recent job may yet come back.`,
    cell: ({ cameBack }) => <Value figure={cameBack} title="Show the jobs that came back" />,
  },
  {
    header: "Rating",
    basis: `The average of the stars given in the last ${RECENT_DAYS} days, for jobs that were his when rated.`,
    cell: ({ rating }) =>
      rating && (
        <>
          <Value figure={rating} text={rating.stars.toFixed(1)} title="Show the rated jobs" />{" "}
          <span className={cn(NOTE, "md:ml-1")}>{countOf(rating.count, "rating")}</span>
        </>
      ),
  },
];

/** A measure shows once any engineer has it. On a phone each row becomes a card. */
function Scores({ scores }: { scores: Score[] }): ReactElement {
  const measures = MEASURES.filter(({ cell }) => scores.some(cell));
  return (
    <>
      <Table className="max-md:block print:text-xs">
        <TableHeader className="max-md:hidden print:static">
          <tr>
            {["Engineer", ...measures.map(({ header }) => header)].map((header) => (
              <TableHead key={header}>{header}</TableHead>
            ))}
          </tr>
        </TableHeader>
        <TableBody className="max-md:block">
          {scores.map((score) => (
            <TableRow
              key={listLink(score.finished)}
              className="max-md:grid max-md:grid-cols-2 max-md:gap-x-2 max-md:border-t max-md:pt-2"
            >
              <TableCell className="wrap-anywhere font-medium max-md:col-span-full max-md:h-7 max-md:border-0 max-md:p-0 md:h-8 print:h-5.5">
                {score.label}
              </TableCell>
              {measures.map(({ header, cell }) => (
                <TableCell
                  key={header}
                  data-label={header}
                  className="tabular-nums max-md:h-auto max-md:border-0 max-md:p-0 max-md:leading-11 max-md:before:block max-md:before:text-muted-foreground max-md:before:text-xs max-md:before:content-[attr(data-label)] md:h-8 md:whitespace-nowrap print:h-5.5"
                >
                  {cell(score) || (
                    <span className="inline-block text-muted-foreground md:w-10 md:text-right">–</span>
                  )}
                </TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
      <ul className={cn(NOTE, "mt-3 space-y-0.5")}>
        {measures.map(({ header, basis }) => (
          <li key={header}>
            <span className="font-medium text-foreground">{header}.</span> {basis}
          </li>
        ))}
      </ul>
    </>
  );
}

export function ScorecardFrame({
  children = <Skeleton className="h-40" />,
}: {
  children?: ReactNode;
}): ReactElement {
  return (
    <Panel
      title="Engineers' scorecard"
      basis={`Jobs with a GD date in the last ${RECENT_DAYS} days. Shares are rounded down.`}
    >
      {children}
    </Panel>
  );
}

export async function ScorecardPanel(): Promise<ReactElement> {
  const result = await perform(getScorecard, {});
  if (!result.ok) return <LoadFailed what="the scorecard" message={result.problem.message} />;
  return (
    <ScorecardFrame>
      {result.data.length > 0 ? (
        <Scores scores={result.data} />
      ) : (
        <p className="py-8 text-center text-muted-foreground">
          No engineer has finished a job in the last {RECENT_DAYS} days.
        </p>
      )}
    </ScorecardFrame>
  );
}
