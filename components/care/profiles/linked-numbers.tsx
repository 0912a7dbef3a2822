import type { ReactElement } from "react";
import type { LinkedNumber } from "@/lib/care/profiles/list-customers";
import { ConsentBadge } from "./consent-panel";

type LinkedNumbersProps = { title: string; numbers: LinkedNumber[]; onOpen: (phone: string) => void };

export function LinkedNumbers({ title, numbers, onOpen }: LinkedNumbersProps): ReactElement | null {
  if (numbers.length === 0) return null;
  return (
    <>
      <h4 className="mt-4 mb-1 text-muted-foreground text-xs">{title}</h4>
      <ul aria-label={title} className="-mx-2">
        {numbers.map(({ phone, consent }) => (
          <li key={phone}>
            <button
              type="button"
              className="flex min-h-11 w-full items-center justify-between gap-3 rounded-md px-2 tabular-nums hover:bg-muted md:min-h-8"
              onClick={() => onOpen(phone)}
            >
              {phone} <ConsentBadge consent={consent} />
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
