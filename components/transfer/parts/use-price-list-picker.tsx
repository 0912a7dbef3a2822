import dynamic from "next/dynamic";
import { type ReactElement, useRef, useState } from "react";
import { saveFile } from "@/components/client/save-file";
import type { Choice } from "@/lib/directory/masters/call-choices";
import { IMPORTABLE_ENDINGS } from "@/lib/transfer/imports/reader/limits";
import { templateCsv } from "@/lib/transfer/parts/price-list";

const PartImport = dynamic(async () => (await import("./part-import")).PartImport, { ssr: false });

type PriceListPicker = { pick: () => void; saveTemplate: () => void; dialog: ReactElement };

/** Render `dialog` once, and call `pick` from any button. */
export function usePriceListPicker(brands: Choice[], withCosts: boolean): PriceListPicker {
  const input = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File>();
  return {
    pick: () => input.current?.click(),
    saveTemplate: () => saveFile(templateCsv(withCosts), "parts-template.csv"),
    dialog: (
      <>
        <input
          ref={input}
          type="file"
          hidden
          accept={IMPORTABLE_ENDINGS.join()}
          onChange={({ target }) => {
            setFile(target.files?.[0]);
            target.value = "";
          }}
        />
        {file && <PartImport {...{ file, brands, withCosts }} onClose={() => setFile(undefined)} />}
      </>
    ),
  };
}
