import type { ReactElement } from "react";
import { ExportWorkbook } from "@/components/transfer/exports/export-workbook";
import type { MONTH_FILES } from "@/lib/money/accountant/month";
import { Panel, PanelRows } from "./panel";

type Props = { month: string; filesReturn: boolean; disabled: boolean };

export function Files({ month, filesReturn, disabled }: Props): ReactElement {
  const download = (file: (typeof MONTH_FILES)[number], label: string): ReactElement => (
    <ExportWorkbook
      label={label}
      path="/screen/month"
      input={{ month, file }}
      name={`${label} ${month}`}
      ending={file === "return" ? "xlsx" : "xml"}
      disabled={disabled}
    />
  );
  const tables = filesReturn ? "GSTR-1's tables, advances" : "Advances";
  return (
    <Panel
      title="Files for your accountant"
      note="Each is made from the books as they stand when you download it."
    >
      <PanelRows
        rows={[
          {
            name: filesReturn ? "For the return" : "For the books",
            text: `${tables} and a register of every document, in Excel`,
            end: download("return", filesReturn ? "GSTR-1 workbook" : "Sales workbook"),
          },
          {
            name: "Import into Tally first",
            text: "The ledgers, which must be there before their vouchers",
            end: download("tallyLedgers", "Tally ledgers"),
          },
          {
            name: "Import into Tally second",
            text: "Sales, credit notes and receipts",
            end: download("tallyVouchers", "Tally vouchers"),
          },
        ]}
      />
    </Panel>
  );
}
