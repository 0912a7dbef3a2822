import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { PageHeader } from "@/components/shell/page-header";
import { LoadFailed } from "@/components/table/load-failed";
import { BANNERS_PER_PAGE } from "@/lib/banners/banner";
import { type BannerPage, listBanners } from "@/lib/banners/banners";
import { currentBackEnd } from "@/lib/media/storage/storage";
import { settings } from "@/lib/settings/settings";
import { today } from "@/lib/settings/today";
import { type Outcome, perform } from "@/lib/web/action";
import { AddBannerForm } from "./add-banner-form";
import { BannerList } from "./banner-list";
import { readListParams } from "./list-params";

/** A page past the end, as after deleting its last row, becomes the last page. */
async function loadPage(searchParams: SearchParams): Promise<Outcome<BannerPage>> {
  const params = readListParams(searchParams);
  const result = await perform(listBanners, params);
  if (!result.ok) return result;
  const last = Math.max(1, Math.ceil(result.data.total / BANNERS_PER_PAGE));
  return params.page > last ? perform(listBanners, { ...params, page: last }) : result;
}

export async function BannersScreen({ searchParams }: { searchParams: SearchParams }): Promise<ReactElement> {
  const result = await loadPage(searchParams);
  return (
    <div className="flex w-full max-w-5xl flex-col gap-3 p-3 md:p-4">
      <PageHeader title="Customer Banner" description="Active banners show on the booking page" />
      <AddBannerForm backEnd={currentBackEnd()} />
      {result.ok ? (
        <BannerList {...result.data} today={today()} timeZone={settings().TIME_ZONE} />
      ) : (
        <LoadFailed what="the banners" message={result.problem.message} />
      )}
    </div>
  );
}
