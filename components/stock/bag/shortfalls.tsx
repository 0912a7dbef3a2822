import type { ReactElement } from "react";
import { ActionButtons } from "@/components/service/calls/parts/action-buttons";
import { TwoLines } from "@/components/service/calls/parts/line-facts";
import { useDeeds } from "@/components/service/calls/parts/use-deeds";
import { Badge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import { covering, describeShortfall, partPath } from "./shortfall";
import type { Visit } from "./use-visit";

export function Shortfalls({ visit: { bag, refresh } }: { visit: Visit }): ReactElement[] {
  const { offer, busy } = useDeeds(refresh);
  return (bag?.carried ?? [])
    .filter(({ quantity }) => quantity < 0)
    .map((short) => (
      <div key={`${short.part.id}-${short.owner}`} className="flex items-center gap-3 border-b px-5 py-1">
        <TwoLines
          note={
            <>
              {short.part.code} ·{" "}
              <Link className="link" href={partPath(short.part.id)}>
                Count it
              </Link>
            </>
          }
        >
          {describeShortfall(short)}
          <Badge tone="danger">Fitted without stock</Badge>
        </TwoLines>
        <ActionButtons name={describeShortfall(short)} busy={busy} shown={[offer(covering(short))]} />
      </div>
    ));
}
