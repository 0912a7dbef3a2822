import type { ReactElement } from "react";
import { isNearlyFull } from "@/lib/platform/backups/disk-space";
import type { PlaceState } from "@/lib/platform/backups/state";
import { formatInstant } from "@/lib/values/day";
import { formatSize } from "@/lib/values/size";

type PlaceFactsProps = Pick<PlaceState, "good" | "space"> & { folder?: string | null; timeZone: string };

export function PlaceFacts({ folder, good, space, timeZone }: PlaceFactsProps): ReactElement {
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1 tabular-nums [&>dt]:text-muted-foreground">
      {folder && (
        <>
          <dt>Folder</dt>
          <dd className="wrap-anywhere">{folder}</dd>
        </>
      )}
      <dt>Last good backup</dt>
      <dd>{good ? formatInstant(good.at, timeZone) : "None yet"}</dd>
      {space && (
        <>
          <dt>Free space</dt>
          <dd>
            {formatSize(space.free)} of {formatSize(space.total)}
            {isNearlyFull(space) && <span className="font-medium text-warning">, nearly full</span>}
          </dd>
        </>
      )}
    </dl>
  );
}
