import type { ReactElement } from "react";
import { backupWarnings } from "@/lib/platform/backups/warnings";
import { perform } from "@/lib/web/action";
import { Warning } from "./warning";

/** Drawn wholly on the server, so the dashboard loads no more script for it. */
export async function BackupWarnings(): Promise<ReactElement | null> {
  const result = await perform(backupWarnings, {});
  if (!result.ok || result.data.length === 0) return null;
  return (
    // On a phone, the list below pins its Add Call button to the top of whatever is positioned.
    <div className="shrink-0 px-3 pt-3 md:px-5 [&+*]:relative">
      <Warning>
        {result.data.join(" ")}{" "}
        <a href="/admin/backups" className="whitespace-nowrap font-medium underline">
          See why
        </a>
      </Warning>
    </div>
  );
}
