"use client";

import { Download, Upload } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactElement, useRef, useState } from "react";
import { saveFile } from "@/components/client/save-file";
import { Button } from "@/components/ui/button";
import { templateCsv } from "@/lib/transfer/contracts/sheet";
import { IMPORTABLE_ENDINGS } from "@/lib/transfer/imports/reader/limits";

const ContractImport = dynamic(async () => (await import("./contract-import")).ContractImport, {
  ssr: false,
});

export function ImportContractsButton(): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File>();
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
      <Button variant="outline" onClick={() => saveFile(templateCsv(), "contracts-template.csv")}>
        <Download />
        Template
      </Button>
      {file && <ContractImport file={file} onClose={() => setFile(undefined)} />}
    </>
  );
}
