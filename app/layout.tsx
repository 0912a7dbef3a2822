import "@fontsource-variable/inter/wght.css";
import "./globals.css";
// Loaded from here, it and the icons' code are shared. Otherwise each error boundary and page brings its own copy.
import "@/components/shell/error-screen";
import type { Metadata } from "next";
import type { ReactElement, ReactNode } from "react";
import { Toaster } from "@/components/ui/sonner";

// A page built ahead of time could not carry its request's script nonce.
export const dynamic = "force-dynamic";

export const metadata: Metadata = {
  title: { default: "Callbook", template: "%s · Callbook" },
  description: "The back-office of an appliance repair service centre",
};

export default function RootLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en-IN">
      <body>
        {children}
        <Toaster />
      </body>
    </html>
  );
}
