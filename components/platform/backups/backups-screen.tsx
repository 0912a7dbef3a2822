import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { NarrowPage } from "@/components/shell/narrow-page";
import { PageHeader } from "@/components/shell/page-header";
import { LoadFailed } from "@/components/table/load-failed";
import { buttonVariants } from "@/components/ui/button-variants";
import { listBackups } from "@/lib/platform/backups/list-backups";
import { settings } from "@/lib/platform/settings/settings";
import { perform } from "@/lib/web/action";
import { AutomaticBackups } from "./automatic-backups";
import { SecondFolderCard } from "./second-folder";
import { Warning } from "./warning";

const DOWNLOAD_FAILURES = new Map<unknown, string>([
  ["notFound", "That backup is gone. A newer one may have replaced it."],
  ["invalid", "That backup is damaged or cannot be read. Choose another."],
  ["forbidden", "Start it from this screen."],
  ["throttled", "Other backups are still downloading. Try again when they have finished."],
  ["unavailable", "The database is not answering, or the server's disk is full. Try again in a moment."],
]);

/** `failed` is the kind of failure with which a download came back here. */
export async function BackupsScreen({ failed }: { failed: unknown }): Promise<ReactElement> {
  const result = await perform(listBackups, {});
  const { TIME_ZONE, UPLOADTHING_TOKEN } = settings();
  return (
    <NarrowPage className="max-w-2xl">
      <PageHeader title="Backups" description="All your records in one file" />
      {failed !== undefined && (
        <Warning>The download did not start. {DOWNLOAD_FAILURES.get(failed) ?? "Try again."}</Warning>
      )}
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
      {result.ok && result.data && <SecondFolderCard second={result.data.second} timeZone={TIME_ZONE} />}
      {result.ok ? (
        <AutomaticBackups list={result.data} timeZone={TIME_ZONE} />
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
