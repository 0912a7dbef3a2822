"use client";

import type { ReactElement, ReactNode } from "react";
import { RadioGroup } from "@/components/fields/radio-group";
import { PrintButton } from "@/components/shell/print-button";
import { cn } from "@/components/ui/utils";
import { PAPER_SIZES, paperStyle } from "./paper";
import { type Copies, usePrintChoices } from "./use-print-choices";

type Props = {
  /** At the foot of every printed page. */
  name: string;
  /** What each copy is marked, for a document that has copies. */
  marks?: string[];
  /** Across every printed page, so that no loose sheet passes for a good one. */
  stamp?: string;
  children: ReactNode;
};

/** Shows a document once, and prints it on the chosen paper once for each copy. */
export function PrintFrame({ name, marks = [""], stamp, children }: Props): ReactElement {
  const { paper, copies, setPaper, setCopies } = usePrintChoices();
  const printed = copies === "all" ? marks : marks.slice(0, 1);
  return (
    <main className="mx-auto flex max-w-4xl flex-col gap-3 p-4 phone:gap-0 phone:p-0 print:block print:max-w-none print:px-px print:py-0">
      <style>{paperStyle(paper, name, printed.length === 1)}</style>
      <div className="flex flex-wrap items-end justify-end gap-x-8 gap-y-2 phone:order-last phone:justify-between phone:gap-x-4 phone:p-4 print:hidden">
        <RadioGroup
          legend="Paper"
          options={PAPER_SIZES.map((size) => ({ value: size, label: size }))}
          value={paper}
          onChange={setPaper}
        />
        {marks.length > 1 && (
          <RadioGroup<Copies>
            legend="Copies"
            options={[
              { value: "original", label: "Original only" },
              { value: "all", label: `All ${marks.length} copies` },
            ]}
            value={copies}
            onChange={setCopies}
          />
        )}
        <PrintButton variant="outline" />
      </div>
      {printed.map((mark, index) => (
        <article
          key={mark}
          className={cn(
            "rounded-md border bg-card p-8 phone:flex phone:flex-col phone:rounded-none phone:border-x-0 phone:border-t-0 phone:p-4 print:border-0 print:bg-transparent print:p-0 print:leading-snug",
            index > 0 && "break-before-page not-print:hidden!",
          )}
        >
          {mark && <p className="mb-1 text-right font-medium text-xs tracking-wide phone:hidden">{mark}</p>}
          {children}
        </article>
      ))}
      {stamp && (
        <div className="fixed inset-0 hidden items-center justify-center print:flex">
          <p className="-rotate-30 font-bold text-7xl text-danger/20 uppercase">{stamp}</p>
        </div>
      )}
    </main>
  );
}
