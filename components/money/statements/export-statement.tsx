import { Download } from "lucide-react";
import { type ReactElement, useTransition } from "react";
import { toast } from "sonner";
import { downloadWorkbook } from "@/components/transfer/exports/download-export";
import { Button } from "@/components/ui/button";
import { type Statement, statementFileName } from "@/lib/money/statements/statement";
import { askFor } from "./statement-params";

type Props = { path: string; input: object; fileName: string; disabled: boolean };

export function ExportButton({ path, input, fileName, disabled }: Props): ReactElement {
  const [busy, startExport] = useTransition();
  async function download(): Promise<void> {
    await downloadWorkbook(path, input, fileName).catch((error: Error) => toast.error(error.message));
  }
  return (
    <Button variant="outline" disabled={disabled || busy} onClick={() => startExport(download)}>
      <Download />
      Export to Excel
    </Button>
  );
}

export function ExportStatement({
  statement,
  disabled,
}: {
  statement: Statement;
  disabled: boolean;
}): ReactElement {
  return (
    <ExportButton
      path={`/screen/statement/${statement.kind}`}
      input={{ ...askFor(statement), everyRow: true }}
      fileName={statementFileName(statement)}
      disabled={disabled}
    />
  );
}
