import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { NarrowPage } from "@/components/shell/narrow-page";
import { PageHeader } from "@/components/shell/page-header";
import { LoadFailed } from "@/components/table/load-failed";
import { loadPage } from "@/components/table/load-page";
import { listBanners } from "@/lib/care/banners/banners";
import { settings } from "@/lib/platform/settings/settings";
import { today } from "@/lib/platform/settings/today";
import { currentBackEnd } from "@/lib/platform/uploaded-files/storage";
import { perform } from "@/lib/web/action";
import { AddBannerForm } from "./add-banner-form";
import { BannerList } from "./banner-list";
import { readListParams } from "./list-params";

export async function BannersScreen({ searchParams }: { searchParams: SearchParams }): Promise<ReactElement> {
  const params = readListParams(searchParams);
  const result = await loadPage(params.page, (page) => perform(listBanners, { ...params, page }));
  return (
    <NarrowPage>
      <PageHeader title="Customer Banner" description="Active banners show on the booking page" />
      <AddBannerForm backEnd={currentBackEnd()} />
      {result.ok ? (
        <BannerList {...result.data} today={today()} timeZone={settings().TIME_ZONE} />
      ) : (
        <LoadFailed what="the banners" message={result.problem.message} />
      )}
    </NarrowPage>
  );
}
