"use client";

import { ClipboardCheck, Plus } from "lucide-react";
import { type ReactElement, useState } from "react";
import { EmptyState } from "@/components/table/empty-state";
import { Button } from "@/components/ui/button";
import type { FinishingRule } from "@/lib/field/finishing/rule";
import { type RuleChoices, RuleDialog } from "./rule-dialog";
import { RuleRow } from "./rule-row";

type RuleListProps = { rules: FinishingRule[]; choices: RuleChoices };

export function RuleList({ rules, choices }: RuleListProps): ReactElement {
  const [adding, setAdding] = useState(false);
  return (
    <section className="flex flex-col gap-2">
      <div className="flex items-end justify-between gap-4">
        <div>
          <h2 className="font-semibold text-base">What finishing requires</h2>
          <p className="text-muted-foreground">
            A job needs everything ticked in every rule that matches its brand and service type.
          </p>
        </div>
        <Button onClick={() => setAdding(true)}>
          <Plus />
          Add rule
        </Button>
      </div>
      {rules.length === 0 ? (
        <EmptyState
          icon={ClipboardCheck}
          title="Nothing is required yet"
          text="If a brand pays only with a serial, a photo, its closure code or the customer's signature, add a rule. The phone then asks for it before the engineer can finish the job."
        />
      ) : (
        <ul className="divide-y rounded-md border bg-card">
          {rules.map((rule) => (
            <RuleRow key={rule.id} rule={rule} />
          ))}
        </ul>
      )}
      {adding && <RuleDialog choices={choices} onClose={() => setAdding(false)} />}
    </section>
  );
}
