import type { Metadata } from "next";
import type { ReactElement } from "react";
import { TrackingScreen } from "@/components/care/tracking/tracking-screen";

export const metadata: Metadata = {
  title: { absolute: "Track your service" },
  description: "See how your service is progressing.",
  robots: { index: false, follow: false },
  referrer: "no-referrer",
};

export default async function TrackingPage(props: {
  params: Promise<{ token: string }>;
}): Promise<ReactElement> {
  return <TrackingScreen token={(await props.params).token} />;
}
