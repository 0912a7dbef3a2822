import { Fragment, type ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { Field } from "@/components/fields/field";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/input";
import type { SaveRefusalDetail } from "@/lib/service/calls/call";
import { CALL_FIELDS, type WritableField } from "@/lib/service/calls/fields";
import { tatUntilNow } from "@/lib/service/calls/formulas";
import { readTypedDay } from "@/lib/values/typed-day";
import { EngineerField, JobStatusField } from "./assignment-fields";
import { CallField } from "./call-field";
import { CallLink } from "./call-link";
import { CallNumberField } from "./call-number-field";
import { currentDay, useFormSetup } from "./form-context";
import { FormSection } from "./form-section";
import type { FormValues } from "./form-values";
import { KnownCustomer } from "./known-customer";
import { LAYOUT } from "./layout";

function TatField(): ReactElement {
  const setup = useFormSetup();
  const callDate = readTypedDay(useWatch<FormValues, "callDate">({ name: "callDate" }));
  const stored = setup.call && setup.call.callDate === callDate;
  const tat = stored ? setup.call?.tat : callDate && tatUntilNow(callDate, currentDay(setup));
  return (
    <Field
      label={CALL_FIELDS.tat.label}
      action={<span className="text-muted-foreground">Days, from the call date</span>}
    >
      {(control) => <Input {...control} readOnly tabIndex={-1} value={tat ?? ""} />}
    </Field>
  );
}

type DetailFieldsProps = { refusal?: SaveRefusalDetail; onSaveAnyway: () => void };

export function DetailFields({ refusal, onSaveAnyway }: DetailFieldsProps): ReactElement {
  const repeat = refusal?.reason === "repeatMobile" && (
    <div className="flex flex-wrap items-center justify-between gap-2">
      <span>
        Still open: <CallLink id={refusal.callId}>{refusal.callNumber ?? "View that call"}</CallLink>
      </span>
      <Button variant="outline" size="sm" className="text-foreground" onClick={onSaveAnyway}>
        Save anyway
      </Button>
    </div>
  );

  function renderField(name: WritableField): ReactElement {
    switch (name) {
      case "callNumber":
        return <CallNumberField refusal={refusal} />;
      case "contactNumber":
        return (
          <>
            <CallField name={name} remedy={repeat} />
            <KnownCustomer />
          </>
        );
      case "engineerId":
        return <EngineerField />;
      case "tat":
        return <TatField />;
      case "jobStatusId":
        return <JobStatusField />;
      case "collected":
        return <CallField name={name} hint="Takes arithmetic, such as 500+250*2 or 1000+18%." />;
      default:
        return <CallField name={name} />;
    }
  }

  return (
    <FormSection>
      {LAYOUT.details.map((name) => (
        <Fragment key={name}>{renderField(name)}</Fragment>
      ))}
    </FormSection>
  );
}
