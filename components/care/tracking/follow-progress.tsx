"use client";

import { useRouter } from "next/navigation";
import { type ReactElement, useEffect } from "react";
import { copyText } from "@/components/client/copy-text";
import { buttonVariants } from "@/components/ui/button-variants";

const REFRESH_MS = 60_000;

/** Keeps an open tracking page current, and helps its reader keep the link. */
export function FollowProgress(): ReactElement {
  const router = useRouter();
  useEffect(() => {
    function refresh(): void {
      if (!document.hidden && navigator.onLine) router.refresh();
    }
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [router]);

  return (
    <button
      type="button"
      className={buttonVariants({ variant: "outline" })}
      onClick={() => copyText(location.href, "Link copied")}
    >
      Copy this link
    </button>
  );
}
