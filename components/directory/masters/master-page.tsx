import type { Metadata } from "next";
import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { listMasterPage } from "@/lib/directory/masters/list-masters";
import type { MasterKind } from "@/lib/directory/masters/master";
import { perform } from "@/lib/web/action";
import { requireActor } from "@/lib/web/session";
import { readListParams } from "./list-params";
import { MasterList } from "./master-list";
import { WORDING } from "./wording";

export function masterMetadata(kind: MasterKind): Metadata {
  return { title: WORDING[kind].plural };
}

type PageProps = { searchParams: Promise<SearchParams> };

export function masterPage(kind: MasterKind): (props: PageProps) => Promise<ReactElement> {
  return async function MasterPage({ searchParams }: PageProps): Promise<ReactElement> {
    await requireActor("admin");
    const result = await perform(listMasterPage, { kind, ...readListParams(await searchParams) });
    return <MasterList kind={kind} result={result} />;
  };
}
