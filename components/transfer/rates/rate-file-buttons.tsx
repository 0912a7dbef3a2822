import { Download, Upload } from "lucide-react";
import { type ReactElement, useRef, useState, useTransition } from "react";
import { toast } from "sonner";
import { downloadWorkbook } from "@/components/transfer/exports/download-export";
import { Button } from "@/components/ui/button";
import { IMPORTABLE_ENDINGS } from "@/lib/transfer/imports/reader/limits";
import { RateImport } from "./rate-import";

export function RateFileButtons({ hasRates }: { hasRates: boolean }): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File>();
  const [busy, startExport] = useTransition();

  async function download(): Promise<void> {
    await downloadWorkbook("/screen/rates/export", {}, "Rates.xlsx").catch((error: Error) =>
      toast.error(error.message),
    );
  }

  return (
    <>
      <input
        ref={picker}
        type="file"
        hidden
        accept={IMPORTABLE_ENDINGS.join()}
        onChange={({ target }) => {
          setFile(target.files?.[0]);
          target.value = "";
        }}
      />
      <Button variant="outline" onClick={() => picker.current?.click()}>
        <Upload />
        Import
      </Button>
      <Button variant="outline" disabled={busy} onClick={() => startExport(download)}>
        <Download />
        {hasRates ? "Export to Excel" : "Blank sheet"}
      </Button>
      {file && <RateImport file={file} onClose={() => setFile(undefined)} />}
    </>
  );
}
