import { Download } from "lucide-react";
import { type ReactElement, useTransition } from "react";
import { toast } from "sonner";
import { downloadWorkbook } from "@/components/transfer/exports/download-export";
import { Button } from "@/components/ui/button";
import { type Statement, statementFileName } from "@/lib/money/statements/statement";
import { askFor } from "./statement-params";

export function ExportStatement({
  statement,
  disabled,
}: {
  statement: Statement;
  disabled: boolean;
}): ReactElement {
  const [busy, startExport] = useTransition();
  async function download(): Promise<void> {
    const input = { ...askFor(statement), everyRow: true };
    await downloadWorkbook(`/screen/statement/${statement.kind}`, input, statementFileName(statement)).catch(
      (error: Error) => toast.error(error.message),
    );
  }
  return (
    <Button variant="outline" disabled={disabled || busy} onClick={() => startExport(download)}>
      <Download />
      Export to Excel
    </Button>
  );
}
