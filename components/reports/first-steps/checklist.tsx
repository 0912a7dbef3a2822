"use client";

import { Circle, CircleCheck, Upload, X } from "lucide-react";
import dynamic from "next/dynamic";
import { useSearchParams } from "next/navigation";
import { type ReactElement, type ReactNode, useState } from "react";
import { useChange } from "@/components/client/use-change";
import { EngineerImportButton } from "@/components/transfer/engineers/engineer-import-button";
import { Button } from "@/components/ui/button";
import type { FirstSteps } from "@/lib/reports/first-steps/first-steps";
import { hideFirstStepsAction } from "./actions";

const BusinessDialog = dynamic(() => import("./business-dialog").then((loaded) => loaded.BusinessDialog));

/** The list's own import does the work, so that its result outlasts a checklist that has just been completed. */
function pickCalls(): void {
  document.querySelector<HTMLInputElement>('input[aria-label="File of calls"]')?.click();
}

export function Checklist({ done }: { done: FirstSteps }): ReactElement | null {
  const [change, hiding] = useChange();
  const [naming, setNaming] = useState(false);
  // The bin has no import.
  if (useSearchParams().get("inBin") === "true") return null;
  return (
    // On a phone, the list below pins its Add Call button to the top of whatever is positioned.
    <div className="shrink-0 px-3 pt-3 md:px-5 print:hidden [&+*]:relative">
      <section aria-labelledby="first-steps" className="rounded-md border bg-card px-3 pb-2">
        <div className="flex items-center justify-between">
          <h2 id="first-steps" className="font-medium">
            First steps
          </h2>
          <Button
            variant="ghost"
            size="icon-sm"
            aria-label="Hide first steps"
            className="-mr-2 md:mt-1"
            disabled={hiding}
            onClick={() => change(hideFirstStepsAction)}
          >
            <X />
          </Button>
        </div>
        <ol className="grid gap-x-6 gap-y-1.5 md:grid-cols-2 xl:grid-cols-4">
          <Step done={done.business} title="Business details" hint="Name and phone">
            <Button variant="outline" size="sm" onClick={() => setNaming(true)}>
              Enter details
            </Button>
          </Step>
          <Step done={done.engineers} title="Engineers" hint="Names and mobiles">
            <EngineerImportButton size="sm" />
          </Step>
          <Step done={done.register} title="Old register" hint="Your finished jobs">
            <Button variant="outline" size="sm" onClick={pickCalls}>
              <Upload />
              Import register
            </Button>
          </Step>
          <Step done={done.dump} title="Today's dump" hint="From the portals">
            <Button variant="outline" size="sm" onClick={pickCalls}>
              <Upload />
              Import dump
            </Button>
          </Step>
        </ol>
      </section>
      {naming && <BusinessDialog onClose={() => setNaming(false)} />}
    </div>
  );
}

type StepProps = { done: boolean; title: string; hint: string; children: ReactNode };

function Step({ done, title, hint, children }: StepProps): ReactElement {
  return (
    <li className="flex items-center gap-2">
      {done ? (
        <CircleCheck className="size-4 shrink-0 text-success" />
      ) : (
        <Circle className="size-4 shrink-0 text-muted-foreground" />
      )}
      <div className="min-w-0 max-md:flex-1">
        <p>{title}</p>
        <p className="text-muted-foreground text-xs">{done ? "Done" : hint}</p>
      </div>
      {!done && children}
    </li>
  );
}
