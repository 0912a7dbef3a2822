"use client";

import "./globals.css";
import type { ReactElement } from "react";
import { ErrorScreen } from "@/components/shell/error-screen";

export default function GlobalError({ retry }: { retry: () => void }): ReactElement {
  return (
    <html lang="en-IN">
      <body>
        <title>Callbook</title>
        <ErrorScreen retry={retry} />
      </body>
    </html>
  );
}
