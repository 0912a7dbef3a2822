import type { ReactElement } from "react";
import { customerPath } from "@/components/client/desk";
import { Link } from "@/components/ui/link";
import type { LinkedNumber } from "@/lib/care/profiles/view-customer";
import { ConsentBadge } from "./consent-panel";

type LinkedNumbersProps = { title: string; numbers: LinkedNumber[] };

export function LinkedNumbers({ title, numbers }: LinkedNumbersProps): ReactElement | null {
  if (numbers.length === 0) return null;
  return (
    <>
      <h4 className="mt-4 mb-1 text-muted-foreground text-xs">{title}</h4>
      <ul aria-label={title} className="-mx-2">
        {numbers.map(({ phone, consent }) => (
          <li key={phone}>
            <Link
              href={customerPath(phone)}
              className="flex min-h-11 w-full items-center justify-between gap-3 rounded-md px-2 tabular-nums hover:bg-muted md:min-h-8"
            >
              {phone} <ConsentBadge consent={consent} />
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}
