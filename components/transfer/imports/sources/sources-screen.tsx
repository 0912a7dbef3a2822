import type { ReactElement, ReactNode } from "react";
import { NarrowPage } from "@/components/shell/narrow-page";
import { PageHeader } from "@/components/shell/page-header";
import { LoadFailed } from "@/components/table/load-failed";
import { listSources } from "@/lib/transfer/imports/sources/manage";
import { perform } from "@/lib/web/action";
import { SourceList } from "./source-list";

export async function SourcesScreen({ children }: { children: ReactNode }): Promise<ReactElement> {
  const result = await perform(listSources, {});
  return (
    <NarrowPage>
      <PageHeader title="Import Sources" description="How each portal's files are read" />
      {result.ok ? (
        <SourceList sources={result.data} />
      ) : (
        <LoadFailed what="the sources" message={result.problem.message} />
      )}
      {children}
    </NarrowPage>
  );
}
