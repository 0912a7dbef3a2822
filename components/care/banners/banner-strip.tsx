import type { ReactElement } from "react";
import type { Banner } from "@/lib/care/banners/banner";
import { BannerImage } from "./banner-image";

/** Swiped sideways. The shape is fixed, so the form below stays still while images arrive. */
export function BannerStrip({ banners }: { banners: Banner[] }): ReactElement | null {
  if (banners.length === 0) return null;
  return (
    <section
      aria-label="Offers"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      className="flex snap-x snap-mandatory gap-2 overflow-x-auto rounded-md"
    >
      {banners.map((banner, index) => (
        <BannerImage
          key={banner.id}
          banner={banner}
          loading={index === 0 ? "eager" : "lazy"}
          className="aspect-2/1 w-[88%] shrink-0 snap-start rounded-md border bg-muted object-contain only:w-full"
        />
      ))}
    </section>
  );
}
