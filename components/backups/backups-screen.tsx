import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { NarrowPage } from "@/components/shell/narrow-page";
import { PageHeader } from "@/components/shell/page-header";
import { LoadFailed } from "@/components/table/load-failed";
import { buttonVariants } from "@/components/ui/button-variants";
import { listBackups } from "@/lib/backups/list-backups";
import { settings } from "@/lib/settings/settings";
import { perform } from "@/lib/web/action";
import { AutomaticBackups } from "./automatic-backups";

export async function BackupsScreen(): Promise<ReactElement> {
  const result = await perform(listBackups, {});
  const { TIME_ZONE, UPLOADTHING_TOKEN } = settings();
  return (
    <NarrowPage className="max-w-2xl">
      <PageHeader title="Backups" description="All your records in one file" />
      <section className="flex flex-col gap-2 rounded-md border bg-card p-4">
        <h2 className="font-medium">Keep a copy somewhere else</h2>
        <p className="text-muted-foreground">
          A backup holds every call, customer, account and cash entry,{" "}
          {UPLOADTHING_TOKEN
            ? "but not the photos and videos kept at UploadThing"
            : "with the photos and videos"}
          . Staff can go on working while it downloads. Anyone who has the file can read it, so keep it
          private.
        </p>
        {/* Without `download`, so that a refusal is shown and not saved as if it were the backup. */}
        <a href="/screen/backup" className={buttonVariants({ className: "mt-1 md:self-start" })}>
          <Download aria-hidden />
          Download a backup now
        </a>
      </section>
      {result.ok ? (
        <AutomaticBackups {...result.data} timeZone={TIME_ZONE} />
      ) : (
        <LoadFailed what="the automatic backups" message={result.problem.message} />
      )}
      <p className="text-muted-foreground">
        To go back to a backup, stop Callbook and run{" "}
        <code className="whitespace-nowrap">callbook restore FILE --overwrite</code> on the server.
      </p>
    </NarrowPage>
  );
}
