import type { ReactElement, ReactNode } from "react";
import { useTimeZone } from "@/components/client/time-zone";
import { Checkbox } from "@/components/ui/checkbox";
import { fieldInfo } from "@/lib/service/calls/fields";
import type { Acceptance } from "@/lib/transfer/imports/answers";
import { type Change, HOLD_REASONS, type ImportReport } from "@/lib/transfer/imports/report";
import { countOf, formatCount } from "@/lib/values/text";
import { Tick } from "./controls";
import { Lines } from "./lines";
import { Section } from "./section";
import { shownChange } from "./shown-value";
import type { Answering } from "./use-file-import";

/** The others follow another change, or can never be made. */
function canBeAccepted({ reason, field }: Change): boolean {
  if (reason === "billed" || reason === "handedIn" || reason === "cashDuty" || reason === "toConfirm")
    return false;
  return reason !== "address" && (reason !== "closing" || field === "jobStatusId");
}

function acceptance({ answers: { accepted }, answer }: Answering, wanted: Acceptance) {
  const others = accepted.filter(({ line, field }) => line !== wanted.line || field !== wanted.field);
  return {
    checked: others.length < accepted.length,
    onChange: (checked: boolean): void => answer({ accepted: checked ? [...others, wanted] : others }),
  };
}

function AcceptMany({ listed, answering }: { listed: Change[]; answering: Answering }): ReactElement {
  const { mode } = answering.answers;
  const countWith = (...reasons: Change["reason"][]): number =>
    listed.filter(({ reason }) => reasons.includes(reason)).length;
  const [closed, edited] = [countWith("reopens"), countWith("typed", "reopened")];
  const fields = [...new Set(listed.filter(canBeAccepted).map(({ field }) => field))];
  return (
    <div className="flex flex-wrap gap-x-6 border-b px-3 py-1">
      {fields.map((field) => (
        <Tick key={field} {...acceptance(answering, { field })}>
          Every {fieldInfo(field).label}
        </Tick>
      ))}
      {closed > 0 && (
        <Tick checked={mode.reopen} onChange={(reopen) => answering.answer({ reopen })}>
          Reopen {countOf(closed, "closed call")}
        </Tick>
      )}
      {edited > 0 && (
        <Tick checked={mode.overwrite} onChange={(overwrite) => answering.answer({ overwrite })}>
          Replace {countOf(edited, "field")} that staff have edited
        </Tick>
      )}
    </div>
  );
}

type AcceptOneProps = {
  answering?: Answering;
  wanted?: Acceptance;
  name: string;
  isMade: boolean;
  children: ReactNode;
};

/** A change that is made through a wider tick shows as ticked, and is taken back there. */
function AcceptOne({ answering, wanted, name, isMade, children }: AcceptOneProps): ReactNode {
  if (!answering) return children;
  const own = wanted && acceptance(answering, wanted);
  return (
    <span className="flex items-center gap-2 md:whitespace-nowrap">
      <Checkbox
        aria-label={`Accept ${name}`}
        checked={own?.checked || isMade}
        disabled={!own || (isMade && !own.checked)}
        onCheckedChange={(state) => own?.onChange(state === true)}
      />
      {children}
    </span>
  );
}

/** In a preview, `answering` lets them be accepted by field, by row or one at a time. */
export function HeldChanges({
  report,
  answering,
}: {
  report: ImportReport;
  answering?: Answering;
}): ReactElement {
  const timeZone = useTimeZone();
  const listed = report.changes.filter(({ reason, held }) => (answering ? reason : held));
  const byLine = new Map<number, Change[]>();
  for (const change of listed) byLine.set(change.line, [...(byLine.get(change.line) ?? []), change]);
  const isOld = (changes: Change[]): boolean => changes.every(({ repeated }) => repeated);
  const calls = [...byLine.values()].sort((a, b) => Number(isOld(a)) - Number(isOld(b)));
  const [{ closed, edited }, repeated] = [
    report.changeCounts,
    listed.filter((change) => change.repeated).length,
  ];
  const notes = [
    answering ? "The calls keep their own values unless you tick." : "The calls keep their own values.",
    repeated > 0 && `${formatCount(repeated)} were in an earlier file too.`,
  ];
  const rows = calls.flatMap((changes) =>
    changes.map((change, turn) => {
      const { line, callNumber, field, reason, held } = change;
      const { label } = fieldInfo(field);
      const isWhole = changes.every((other) => !other.held);
      const cells = [
        turn === 0 && (
          <AcceptOne
            key="row"
            answering={answering}
            wanted={{ line }}
            name={`all of ${callNumber}`}
            isMade={isWhole}
          >
            {callNumber}
          </AcceptOne>
        ),
        <AcceptOne
          key="field"
          answering={answering}
          wanted={canBeAccepted(change) ? { line, field } : undefined}
          name={`${label} of ${callNumber}`}
          isMade={!held}
        >
          {label}
        </AcceptOne>,
        shownChange(change, timeZone),
        reason && HOLD_REASONS[reason],
      ];
      return { line, key: field, cells };
    }),
  );
  return (
    <Section
      title="Changes held back"
      note={notes.filter(Boolean).join(" ")}
      folded={isOld(listed)}
      shown={listed.length}
      total={closed + edited + listed.filter(({ held }) => !held).length}
    >
      {answering && <AcceptMany listed={listed} answering={answering} />}
      <Lines headings={["Call Number", "Field", "Change", "Why"]} rows={rows} />
    </Section>
  );
}
