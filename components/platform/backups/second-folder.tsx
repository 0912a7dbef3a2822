import type { ReactElement } from "react";
import type { SecondFolder } from "@/lib/platform/backups/list-backups";
import { formatInstant } from "@/lib/values/day";
import { PlaceFacts } from "./place-facts";
import { Warning } from "./warning";

type Props<Second> = { second: Second; timeZone: string };

function Standing({ second, timeZone }: Props<SecondFolder>): ReactElement {
  return (
    <>
      <p className="text-muted-foreground">
        Each daily backup is copied here and read back.
        {second.drive === "own" &&
          " The folder is on this computer's own disk, so it is safe only if a cloud drive syncs it."}
      </p>
      <PlaceFacts {...second} timeZone={timeZone} />
      {second.failure && <Warning>Copying failed, and is tried every five minutes. {second.failure}</Warning>}
      {second.copyingSince && (
        <p>
          Copying since {formatInstant(second.copyingSince, timeZone)}. If it does not end, check the drive.
        </p>
      )}
    </>
  );
}

export function SecondFolderCard({ second, timeZone }: Props<SecondFolder | null>): ReactElement {
  return (
    <section aria-label="Second folder" className="flex flex-col gap-2 rounded-md border bg-card p-4">
      <h2 className="font-medium">Second folder</h2>
      {second ? (
        <Standing second={second} timeZone={timeZone} />
      ) : (
        <p className="text-muted-foreground">
          There is none, so the backups would be lost with this computer's disk. Set{" "}
          <code>BACKUP_COPY_DIR</code> to a folder on a USB, network or cloud-synced drive, and restart
          Callbook.
        </p>
      )}
    </section>
  );
}
