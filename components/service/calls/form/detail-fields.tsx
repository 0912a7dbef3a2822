import { Fragment, type ReactElement } from "react";
import { Button } from "@/components/ui/button";
import type { SaveRefusalDetail } from "@/lib/service/calls/call";
import type { WritableField } from "@/lib/service/calls/fields";
import { ActualKindField } from "./actual-kind-field";
import { CallField } from "./call-field";
import { CallLink } from "./call-link";
import { CallNumberField } from "./call-number-field";
import { CollectedField } from "./collected-field";
import { EngineerField, JobStatusField, TatField } from "./consequence-fields";
import { CoverNotice } from "./cover-notice";
import { useCallForm } from "./form-context";
import { FormSection } from "./form-section";
import { KnownCustomer } from "./known-customer";
import { LAYOUT } from "./layout";
import type { Draft } from "./use-draft";

type DetailFieldsProps = { draft: Draft; refusal?: SaveRefusalDetail; onSaveAnyway: () => void };

export function DetailFields({ draft, refusal, onSaveAnyway }: DetailFieldsProps): ReactElement {
  const { change } = useCallForm();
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
            <CoverNotice />
          </>
        );
      case "engineerId":
        return <EngineerField />;
      case "tat":
        return <TatField />;
      case "jobStatusId":
        return <JobStatusField />;
      case "actualReceive":
        return <CallField name={name} onChanged={() => change("actualKind", "")} />;
      case "collected":
        return <CollectedField draft={draft} />;
      default:
        return <CallField name={name} />;
    }
  }

  return (
    <FormSection>
      {LAYOUT.details.map((name) => (
        <Fragment key={name}>{renderField(name)}</Fragment>
      ))}
      <ActualKindField draft={draft} />
    </FormSection>
  );
}
