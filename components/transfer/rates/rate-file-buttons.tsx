import { Download } from "lucide-react";
import { type ReactElement, useState, useTransition } from "react";
import { toast } from "sonner";
import { downloadWorkbook } from "@/components/transfer/exports/download-export";
import { PickFileButton } from "@/components/transfer/small-files/pick-file-button";
import { Button } from "@/components/ui/button";
import { RateImport } from "./rate-import";

export function RateFileButtons({ hasRates }: { hasRates: boolean }): ReactElement {
  const [file, setFile] = useState<File>();
  const [busy, startExport] = useTransition();

  async function download(): Promise<void> {
    await downloadWorkbook("/screen/rates/export", {}, "Rates.xlsx").catch((error: Error) =>
      toast.error(error.message),
    );
  }

  return (
    <>
      <PickFileButton onPick={setFile} />
      <Button variant="outline" disabled={busy} onClick={() => startExport(download)}>
        <Download />
        {hasRates ? "Export to Excel" : "Blank sheet"}
      </Button>
      {file && <RateImport file={file} onClose={() => setFile(undefined)} />}
    </>
  );
}
