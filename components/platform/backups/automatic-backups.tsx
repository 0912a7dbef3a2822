import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { buttonVariants } from "@/components/ui/button-variants";
import type { BackupList } from "@/lib/platform/backups/list-backups";
import type { AutomaticKind } from "@/lib/platform/backups/names";
import { formatInstant } from "@/lib/values/day";
import { formatSize } from "@/lib/values/size";
import { countOf } from "@/lib/values/text";
import { PlaceFacts } from "./place-facts";
import { Warning } from "./warning";

const KINDS: Record<AutomaticKind, string> = {
  daily: "Daily",
  "before-upgrade": "Before an upgrade",
  "before-restore": "Before a restore",
};

function policy(list: BackupList | null): string {
  if (!list)
    return "Callbook takes none on this host, which has no disk. Use your database provider's backups.";
  if (list.keep === 0) return "They are turned off, because BACKUP_KEEP is 0.";
  return `Callbook takes one each day once there is a call, and keeps ${countOf(list.keep, "day")} of them on this computer. Daily ones share their photos and videos, so a download can be larger than the size shown.`;
}

export function AutomaticBackups({
  list,
  timeZone,
}: {
  list: BackupList | null;
  timeZone: string;
}): ReactElement {
  const backups = list?.backups ?? [];
  return (
    <section className="rounded-md border bg-card">
      <div className="flex flex-col gap-2 p-4">
        <h2 className="font-medium">Automatic backups</h2>
        <p className="text-muted-foreground">{policy(list)}</p>
        {list && <PlaceFacts good={list.good} space={list.space} timeZone={timeZone} />}
        {list?.failure && <Warning>Today's backup failed, and will be tried again. {list.failure}</Warning>}
      </div>
      {backups.length > 0 && (
        <ul aria-label="Automatic backups">
          {backups.map(({ name, kind, size, at }) => (
            <li key={name} className="flex items-center gap-3 border-t py-1 pr-2 pl-4">
              <span className="flex flex-1 flex-col gap-x-4 md:flex-row">
                <span className="tabular-nums">{formatInstant(at, timeZone)}</span>
                <span className="text-muted-foreground">{KINDS[kind]}</span>
              </span>
              <span className="text-muted-foreground tabular-nums">{formatSize(size)}</span>
              <a
                href={`/screen/backup/${name}`}
                aria-label={`Download ${name}`}
                className={buttonVariants({ variant: "ghost", size: "icon-sm" })}
              >
                <Download aria-hidden />
              </a>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
