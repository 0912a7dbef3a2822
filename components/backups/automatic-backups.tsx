import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { buttonVariants } from "@/components/ui/button-variants";
import type { BackupList } from "@/lib/backups/list-backups";
import type { AutomaticKind } from "@/lib/backups/names";
import { formatInstant } from "@/lib/values/day";
import { formatSize } from "@/lib/values/size";
import { countOf } from "@/lib/values/text";

const KINDS: Record<AutomaticKind, string> = {
  daily: "Daily",
  "before-upgrade": "Before an upgrade",
  "before-restore": "Before a restore",
};

function policy({ embedded, keep }: BackupList): string {
  if (!embedded)
    return "Callbook takes none of a PostgreSQL server. Use its host's backups, or schedule your own.";
  if (keep === 0) return "They are turned off, because BACKUP_KEEP is 0.";
  return `Callbook takes one each day and keeps ${countOf(keep, "day")} of them. They share a disk with your data, so they would be lost with it.`;
}

export function AutomaticBackups(props: BackupList & { timeZone: string }): ReactElement {
  const { backups, failure, timeZone } = props;
  return (
    <section className="rounded-md border bg-card">
      <div className="flex flex-col gap-2 p-4">
        <h2 className="font-medium">Automatic backups</h2>
        <p className="text-muted-foreground">{policy(props)}</p>
        {failure && (
          <p role="alert" className="wrap-anywhere rounded-md bg-warning-tint px-3 py-2 text-warning">
            Today's backup failed, and will be tried again. {failure}
          </p>
        )}
        {props.keep > 0 && backups.length === 0 && !failure && <p>The first is taken within half an hour.</p>}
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
