import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";

export const metadata: Metadata = {
  manifest: "/manifest.webmanifest",
  icons: { icon: "/icon.svg", apple: "/icons/full-180.png" },
  appleWebApp: { capable: true, title: "Callbook", statusBarStyle: "black" },
};

export const viewport: Viewport = { themeColor: "#000000" };

export default function EngineerLayout({ children }: { children: ReactNode }): ReactNode {
  return children;
}
