import { Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { ConfirmedAction } from "@/components/table/confirmed-action";
import { REQUIREMENTS, type Requirement } from "@/lib/field/finishing/requirement";
import { describeRule, type FinishingRule, REQUIREMENT_LABELS } from "@/lib/field/finishing/rule";
import { changeRuleAction, removeRuleAction } from "./actions";
import { TickBox } from "./tick-box";
import { useSavedTick } from "./use-saved-tick";

function SavedBox({ rule, requirement }: { rule: FinishingRule; requirement: Requirement }): ReactElement {
  const tick = useSavedTick(
    rule[requirement],
    (checked) => changeRuleAction(rule.id, { [requirement]: checked }),
    (checked) =>
      `${REQUIREMENT_LABELS[requirement]} ${checked ? "added to" : "taken off"} ${describeRule(rule)}`,
  );
  return <TickBox requirement={requirement} {...tick} />;
}

export function RuleRow({ rule }: { rule: FinishingRule }): ReactElement {
  const name = describeRule(rule);
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-6 py-1 pr-1.5 pl-3 md:grid-cols-[minmax(0,1fr)_auto_auto]">
      <p className="wrap-anywhere font-medium">
        {name}
        {!REQUIREMENTS.some((each) => rule[each]) && (
          <span className="ml-2 font-normal text-muted-foreground">Has no effect</span>
        )}
      </p>
      <fieldset
        aria-label={name}
        className="grid grid-cols-2 gap-x-6 max-md:order-last max-md:col-span-full md:flex"
      >
        {REQUIREMENTS.map((requirement) => (
          <SavedBox key={requirement} rule={rule} requirement={requirement} />
        ))}
      </fieldset>
      <ConfirmedAction
        label={`Remove ${name}`}
        icon={Trash2}
        title="Remove this rule?"
        question="Its jobs will need only what other rules require."
        note={name}
        action={() => removeRuleAction(rule.id)}
        done="Rule removed"
      />
    </li>
  );
}
