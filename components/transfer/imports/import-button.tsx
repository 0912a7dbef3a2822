"use client";

import { ChevronDown, Upload } from "lucide-react";
import dynamic from "next/dynamic";
import { type ChangeEvent, type ReactElement, useCallback, useRef, useState } from "react";
import { ActionMenu } from "@/components/shell/action-menu";
import { Button } from "@/components/ui/button";
import { buttonVariants } from "@/components/ui/button-variants";
import { cn } from "@/components/ui/utils";
import { IMPORTABLE_ENDINGS } from "@/lib/transfer/imports/reader/limits";
import { FileDrop } from "./file-drop";
import { saveTemplate } from "./save-template";

const ImportRun = dynamic(() => import("./import-run").then((loaded) => loaded.ImportRun), { ssr: false });

/** With `takesDrops`, files may be dropped anywhere on the page. */
type Props = { label?: string; takesDrops?: boolean };

export function ImportButton({ label = "Import Excel", takesDrops = false }: Props): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const [files, setFiles] = useState<File[]>([]);

  function choose(event: ChangeEvent<HTMLInputElement>): void {
    // The button may stand inside a form, which has not changed.
    event.stopPropagation();
    setFiles([...(event.target.files ?? [])]);
    // So that choosing the same file again, once corrected, is a change too.
    event.target.value = "";
  }

  const finish = useCallback(() => {
    setFiles([]);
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
            { label: "Import sources", href: "/admin/import-sources" },
          ]}
        >
          <ChevronDown />
        </ActionMenu>
      </div>
      <input
        ref={picker}
        type="file"
        accept={IMPORTABLE_ENDINGS.join()}
        multiple
        aria-label="File of calls"
        hidden
        onChange={choose}
      />
      {takesDrops && <FileDrop onFiles={files.length === 0 ? setFiles : undefined} />}
      {files.length > 0 && <ImportRun files={files} onFinish={finish} />}
    </>
  );
}
