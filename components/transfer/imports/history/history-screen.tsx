import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { NarrowPage } from "@/components/shell/narrow-page";
import { PageHeader } from "@/components/shell/page-header";
import { LoadFailed } from "@/components/table/load-failed";
import { pageParam } from "@/components/table/url-parsers";
import { settings } from "@/lib/platform/settings/settings";
import { listImports } from "@/lib/transfer/imports/history/list-imports";
import { perform } from "@/lib/web/action";
import { ImportList } from "./import-list";

export async function HistoryScreen({ searchParams }: { searchParams: SearchParams }): Promise<ReactElement> {
  const result = await perform(listImports, { page: pageParam.parseServerSide(searchParams.page) });
  return (
    <NarrowPage className="max-w-6xl">
      <PageHeader title="Import History" description="Every file imported, newest first" />
      {result.ok ? (
        <ImportList {...result.data} timeZone={settings().TIME_ZONE} />
      ) : (
        <LoadFailed what="the imports" message={result.problem.message} />
      )}
    </NarrowPage>
  );
}
