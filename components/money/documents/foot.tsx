import type { ReactElement } from "react";
import { Titled } from "./facts";

type Props = { legalName: string; bank?: string | null; terms?: string | null };

export function Foot({ legalName, bank, terms }: Props): ReactElement {
  return (
    <footer className="mt-3 grid break-before-avoid break-inside-avoid grid-cols-[3fr_2fr] gap-x-6 gap-y-3 border-t pt-3 phone:grid-cols-1 phone:not-has-[h2]:hidden">
      <div className="flex min-w-0 flex-col gap-2">
        {bank && <Titled title="Bank details">{bank}</Titled>}
        {terms && (
          <Titled title="Terms">
            <p className="text-xs">{terms}</p>
          </Titled>
        )}
      </div>
      <div className="wrap-anywhere self-end text-right phone:hidden">
        <p className="font-medium">For {legalName}</p>
        <p className="mt-12 text-muted-foreground text-xs">Authorised signatory</p>
      </div>
    </footer>
  );
}
