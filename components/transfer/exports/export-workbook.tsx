"use client";

import { Download } from "lucide-react";
import { type ReactElement, useTransition } from "react";
import { toast } from "sonner";
import { Button } from "@/components/ui/button";
import { downloadWorkbook } from "./download-export";

/** `name` is the file's, in words and without its ending. */
type Props = {
  label: string;
  path: string;
  input: object;
  name: string;
  ending?: string;
  disabled?: boolean;
};

export function ExportWorkbook({ label, path, input, name, ending = "xlsx", disabled }: Props): ReactElement {
  const [busy, startExport] = useTransition();
  async function download(): Promise<void> {
    const fileName = `${name.replace(/[^\p{L}\p{M}\p{N}-]+/gu, "_")}.${ending}`;
    await downloadWorkbook(path, input, fileName).catch((error: Error) => toast.error(error.message));
  }
  return (
    <Button variant="outline" disabled={disabled || busy} onClick={() => startExport(download)}>
      <Download />
      {label}
    </Button>
  );
}
