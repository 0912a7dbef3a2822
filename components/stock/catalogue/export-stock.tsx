import type { ReactElement } from "react";
import { ExportWorkbook } from "@/components/transfer/exports/export-workbook";
import type { StockSheet } from "@/lib/stock/reports/export-stock";

type Props = { label: string; name: string; input: StockSheet; disabled?: boolean };

export function ExportStock(props: Props): ReactElement {
  return <ExportWorkbook path="/screen/stock/export" {...props} />;
}
