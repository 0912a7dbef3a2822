import { Fragment, type ReactElement } from "react";
import { Button } from "@/components/ui/button";
import type { SaveRefusalDetail } from "@/lib/service/calls/call";
import type { WritableField } from "@/lib/service/calls/fields";
import { CallField } from "./call-field";
import { CallLink } from "./call-link";
import { CallNumberField } from "./call-number-field";
import { EngineerField, JobStatusField, TatField } from "./consequence-fields";
import { FormSection } from "./form-section";
import { KnownCustomer } from "./known-customer";
import { LAYOUT } from "./layout";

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
