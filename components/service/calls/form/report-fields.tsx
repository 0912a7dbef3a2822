import type { ReactElement } from "react";
import { CallField } from "./call-field";
import { FormSection } from "./form-section";
import { LAYOUT } from "./layout";

const HINT = "What was found and done. It is printed on the job sheet. The complaint belongs in Remarks.";

export function ReportFields(): ReactElement {
  return (
    <FormSection title="Engineer's report">
      {LAYOUT.report.map((name) => (
        <div key={name} className="col-span-full">
          <CallField name={name} hint={HINT} />
        </div>
      ))}
    </FormSection>
  );
}
