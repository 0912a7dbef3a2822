"use client";

import { Upload } from "lucide-react";
import dynamic from "next/dynamic";
import { useRouter } from "next/navigation";
import { type ReactElement, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { IMPORTABLE_ENDINGS } from "@/lib/transfer/imports/reader/limits";

const EngineerImport = dynamic(() => import("./engineer-import").then((loaded) => loaded.EngineerImport), {
  ssr: false,
});

type Props = { size?: "sm"; onImported?: () => void };

export function EngineerImportButton({ size, onImported }: Props): ReactElement {
  const router = useRouter();
  const [file, setFile] = useState<File>();
  // Held, so that it is not collected while the person chooses.
  const picker = useRef<HTMLInputElement>(null);

  // The picker is made for the moment, so that the call list has only its own file field.
  function pick(): void {
    const input = Object.assign(document.createElement("input"), {
      type: "file",
      accept: IMPORTABLE_ENDINGS.join(),
    });
    input.onchange = () => setFile(input.files?.[0]);
    picker.current = input;
    input.click();
  }

  // Only on closing: refreshing ticks the checklist, which removes this button and the passwords with it.
  function finish(): void {
    setFile(undefined);
    onImported?.();
    router.refresh();
  }

  return (
    <>
      <Button
        variant="outline"
        size={size}
        title="A spreadsheet with the columns Name and Mobile, and any of City, Pincodes, Routes, Products, Brands, Calls a day and Weekly off"
        onClick={pick}
      >
        <Upload />
        Import engineers
      </Button>
      {file && <EngineerImport file={file} onCancel={() => setFile(undefined)} onFinish={finish} />}
    </>
  );
}
