"use client";

import { Upload } from "lucide-react";
import dynamic from "next/dynamic";
import { type ChangeEvent, type ReactElement, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { IMPORTABLE_ENDINGS } from "@/lib/transfer/imports/reader/limits";
import type { PayoutDialogProps } from "./payout-dialog";

const PayoutDialog = dynamic(() => import("./payout-dialog").then((loaded) => loaded.PayoutDialog), {
  ssr: false,
});

export function ImportPayoutButton(props: Omit<PayoutDialogProps, "file" | "onClose">): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File>();

  function choose(event: ChangeEvent<HTMLInputElement>): void {
    setFile(event.target.files?.[0]);
    // So that choosing the same file again is a change too.
    event.target.value = "";
  }

  return (
    <>
      <Button onClick={() => picker.current?.click()}>
        <Upload />
        Import payout file
      </Button>
      <input
        ref={picker}
        type="file"
        accept={IMPORTABLE_ENDINGS.join()}
        aria-label="Payout file"
        hidden
        onChange={choose}
      />
      {file && <PayoutDialog {...props} file={file} onClose={() => setFile(undefined)} />}
    </>
  );
}
