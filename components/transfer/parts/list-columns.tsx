import type { ReactElement } from "react";
import { Combobox } from "@/components/fields/combobox";
import { Field } from "@/components/fields/field";
import { FIELD_LABELS, LIST_FIELDS } from "@/lib/transfer/parts/price-list";
import { Fold } from "../imports/section";
import type { ListChoices } from "./use-list-choices";

const LEFT_OUT = "leftOut";

const OPTIONS = [
  ...LIST_FIELDS.map((value) => ({ value, label: FIELD_LABELS[value] })),
  { value: LEFT_OUT, label: "Leave out" } as const,
];

export function ListColumns({
  choices,
  withCosts,
}: {
  choices: ListChoices;
  withCosts: boolean;
}): ReactElement {
  return (
    <Fold title="Columns" count={choices.columns.length}>
      <div className="grid grid-cols-2 gap-x-3 gap-y-2 md:grid-cols-5">
        {choices.columns.map(({ heading, field, doubt, samples }) => (
          <Field
            key={heading}
            label={heading}
            error={doubt}
            className="[&_label]:truncate"
            hint={
              <span className="block truncate">
                {field === "cost" && !withCosts ? "Left out" : samples.join(" · ")}
              </span>
            }
          >
            {(control) => (
              <Combobox
                {...control}
                options={OPTIONS}
                value={doubt ? null : (field ?? LEFT_OUT)}
                onChange={(chosen) => choices.answer(heading, chosen === LEFT_OUT ? null : chosen)}
              />
            )}
          </Field>
        ))}
      </div>
    </Fold>
  );
}
