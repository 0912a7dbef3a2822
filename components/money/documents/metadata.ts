import type { Metadata } from "next";

/** The address is the document's only key. The title also names a saved PDF. */
export function documentMetadata(title: string): Metadata {
  return {
    title: { absolute: title },
    description: "From your service centre.",
    robots: { index: false, follow: false },
    referrer: "no-referrer",
  };
}
