"use client";

import { Download } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactElement, useState } from "react";
import { saveFile } from "@/components/client/save-file";
import { PickFileButton } from "@/components/transfer/small-files/pick-file-button";
import { Button } from "@/components/ui/button";
import { templateCsv } from "@/lib/transfer/contracts/sheet";

const ContractImport = dynamic(async () => (await import("./contract-import")).ContractImport, {
  ssr: false,
});

export function ImportContractsButton(): ReactElement {
  const [file, setFile] = useState<File>();
  return (
    <>
      <PickFileButton onPick={setFile} />
      <Button variant="outline" onClick={() => saveFile(templateCsv(), "contracts-template.csv")}>
        <Download />
        Template
      </Button>
      {file && <ContractImport file={file} onClose={() => setFile(undefined)} />}
    </>
  );
}
