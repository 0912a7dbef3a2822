"use client";

// Not `cn`, whose class merging would weigh on the engineer's page.
import { clsx } from "clsx";
import NextLink, { useLinkStatus } from "next/link";
import type { ComponentProps, ReactElement } from "react";

function PendingMark(): ReactElement | null {
  return useLinkStatus().pending ? <span hidden data-pending /> : null;
}

/** Dims while its page loads. Every page is rendered on demand, so a prefetch would cost a request and bring nothing. */
export function Link({ className, children, ...props }: ComponentProps<typeof NextLink>): ReactElement {
  return (
    <NextLink prefetch={false} className={clsx("has-data-pending:opacity-60", className)} {...props}>
      {children}
      <PendingMark />
    </NextLink>
  );
}
