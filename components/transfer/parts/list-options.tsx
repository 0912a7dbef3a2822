import type { ReactElement } from "react";
import { Combobox } from "@/components/fields/combobox";
import { Field } from "@/components/fields/field";
import { RadioGroup } from "@/components/fields/radio-group";
import type { Choice } from "@/lib/directory/masters/call-choices";
import { OWNER_LABELS, OWNERS } from "@/lib/stock/catalogue/part";
import type { PriceList } from "@/lib/transfer/parts/price-list";
import { Tick } from "../imports/controls";
import { type ListChoices, NO_BRAND } from "./use-list-choices";

type Props = { list: PriceList; choices: ListChoices; brands: Choice[] };

export function ListOptions({ list, choices, brands }: Props): ReactElement {
  const { leftOutSheets, setLeftOutSheets, columns, owner } = choices;
  const sheets = [...new Set(list.sections.flatMap(({ sheet }) => sheet ?? []))];
  const namesBrands = columns.some(({ field }) => field === "brandId");
  return (
    <div className="grid gap-3 md:grid-cols-2">
      <Field
        label={namesBrands ? "Brand for rows without one" : "Brand of these parts"}
        required={!namesBrands}
      >
        {(control) => (
          <Combobox
            {...control}
            options={[
              ...brands.map(({ id, name }) => ({ value: id, label: name })),
              { value: NO_BRAND, label: "No brand" },
            ]}
            value={choices.brandId ?? (namesBrands ? NO_BRAND : null)}
            onChange={choices.setBrandId}
          />
        )}
      </Field>
      {owner && (
        <RadioGroup
          legend="Whose is the opening stock?"
          options={OWNERS.map((value) => ({ value, label: OWNER_LABELS[value] }))}
          value={owner}
          onChange={choices.setOwner}
        />
      )}
      {sheets.length > 1 && (
        <fieldset className="col-span-full flex min-w-0 flex-wrap gap-x-4">
          <legend className="font-medium">Sheets</legend>
          {sheets.map((sheet) => (
            <Tick
              key={sheet}
              checked={!leftOutSheets.includes(sheet)}
              onChange={(isRead) =>
                setLeftOutSheets(
                  isRead ? leftOutSheets.filter((each) => each !== sheet) : [...leftOutSheets, sheet],
                )
              }
            >
              {sheet}
            </Tick>
          ))}
        </fieldset>
      )}
    </div>
  );
}
