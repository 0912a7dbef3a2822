"use client";

import { ChevronDown, Upload } from "lucide-react";
import dynamic from "next/dynamic";
import { type ChangeEvent, type ReactElement, useCallback, useRef, useState } from "react";
import { ActionMenu } from "@/components/shell/action-menu";
import { Button } from "@/components/ui/button";
import { buttonVariants } from "@/components/ui/button-variants";
import { cn } from "@/components/ui/utils";
import { saveTemplate } from "./downloads";

const ImportRun = dynamic(() => import("./import-run").then((loaded) => loaded.ImportRun), { ssr: false });

export function ImportButton({ label = "Import Excel" }: { label?: string }): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const [file, setFile] = useState<File | null>(null);

  function choose(event: ChangeEvent<HTMLInputElement>): void {
    // The button may stand inside a form, which has not changed.
    event.stopPropagation();
    setFile(event.target.files?.[0] ?? null);
    // So that choosing the same file again, once corrected, is a change too.
    event.target.value = "";
  }

  const finish = useCallback(() => {
    setFile(null);
    requestAnimationFrame(() => button.current?.focus());
  }, []);

  return (
    <>
      <div className="flex">
        <Button
          ref={button}
          variant="outline"
          className="flex-1 rounded-r-none"
          onClick={() => picker.current?.click()}
        >
          <Upload />
          {label}
        </Button>
        <ActionMenu
          aria-label="Template and past imports"
          className={cn(buttonVariants({ variant: "outline" }), "-ml-px rounded-l-none px-1.5")}
          items={[
            { label: "Download template", onSelect: saveTemplate },
            { label: "Import history", href: "/admin/import-history" },
          ]}
        >
          <ChevronDown />
        </ActionMenu>
      </div>
      <input
        ref={picker}
        type="file"
        accept=".csv,.xlsx"
        aria-label="File of calls"
        hidden
        onChange={choose}
      />
      {file && <ImportRun file={file} onFinish={finish} />}
    </>
  );
}
