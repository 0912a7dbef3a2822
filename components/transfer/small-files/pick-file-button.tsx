import { Upload } from "lucide-react";
import { type ReactElement, useRef } from "react";
import { Button } from "@/components/ui/button";
import { IMPORTABLE_ENDINGS } from "@/lib/transfer/imports/reader/limits";

export function PickFileButton({ onPick }: { onPick: (file: File | undefined) => void }): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        ref={picker}
        type="file"
        hidden
        accept={IMPORTABLE_ENDINGS.join()}
        onChange={({ target }) => {
          onPick(target.files?.[0]);
          target.value = "";
        }}
      />
      <Button variant="outline" onClick={() => picker.current?.click()}>
        <Upload />
        Import
      </Button>
    </>
  );
}
