"use client";

import { KeyRound } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactElement, useState } from "react";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Button } from "@/components/ui/button";
import { EngineerImportButton } from "./engineer-import-button";

const FreshPasswords = dynamic(() => import("./fresh-passwords").then((loaded) => loaded.FreshPasswords));

/** The Engineers screen's buttons. */
export function EngineerActions(): ReactElement {
  const { data: awaited = [], mutate } = useScreenQuery("listAwaitedEngineers", {});
  const [renewing, setRenewing] = useState(false);
  return (
    <>
      {awaited.length > 0 && (
        <Button variant="outline" onClick={() => mutate().then(() => setRenewing(true))}>
          <KeyRound />
          First passwords
        </Button>
      )}
      <EngineerImportButton onImported={() => void mutate()} />
      {renewing && <FreshPasswords awaited={awaited} onClose={() => setRenewing(false)} />}
    </>
  );
}
