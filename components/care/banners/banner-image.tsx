import type { ComponentProps, ReactElement } from "react";
import { type Banner, bannerImagePath } from "@/lib/care/banners/banner";

export function BannerImage({ banner, ...props }: { banner: Banner } & ComponentProps<"img">): ReactElement {
  // Not next/image, whose cache would go on serving a deactivated banner
  return <img src={bannerImagePath(banner)} alt={banner.name} loading="lazy" decoding="async" {...props} />;
}
