import { X } from "lucide-react";
import type { ReactElement } from "react";
import { useDesk } from "@/components/client/desk-context";
import { IconAction } from "@/components/table/icon-action";
import { hasDuty } from "@/lib/platform/access/duties";
import type { Scans } from "./use-scans";

/** They stay until dealt with, since whoever scans is looking at the box of parts and not at the screen. */
export function MissedCodes({ misses, retry, forget }: Scans): ReactElement[] {
  const mayAdd = hasDuty(useDesk(), "store");
  return misses.map((miss) => (
    <div
      key={miss.code}
      role="alert"
      className="flex items-center gap-2 rounded-md bg-warning-tint py-0.5 pl-2.5 text-warning"
    >
      <p className="wrap-anywhere flex flex-1 flex-wrap gap-x-3">
        <span>
          {miss.failure
            ? `${miss.code} was not added. ${miss.failure}`
            : `No part has the code ${miss.code}.`}
          {miss.times > 1 && ` Scanned ${miss.times} times.`}
        </span>
        {mayAdd && !miss.failure && (
          <a
            className="link"
            href={`/admin/parts?add=${encodeURIComponent(miss.code)}`}
            target="_blank"
            rel="noreferrer"
          >
            Add it in a new tab
          </a>
        )}
        <button
          type="button"
          className="link"
          aria-label={`Try again: ${miss.code}`}
          onClick={() => retry(miss)}
        >
          Try again
        </button>
      </p>
      <IconAction label={`Leave out ${miss.code}`} icon={X} onClick={() => forget(miss)} />
    </div>
  ));
}
