"use client";

import { FileSpreadsheet } from "lucide-react";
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
      <Button
        variant="ghost"
        className="max-md:hidden"
        onClick={() => saveFile(templateCsv(), "contracts-template.csv")}
      >
        <FileSpreadsheet />
        Template
      </Button>
      <PickFileButton onPick={setFile} />
      {file && <ContractImport file={file} onClose={() => setFile(undefined)} />}
    </>
  );
}
