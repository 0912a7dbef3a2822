import { Ellipsis } from "lucide-react";
import type { ReactElement } from "react";
import { ActionMenu } from "@/components/shell/action-menu";
import { Button } from "@/components/ui/button";
import { buttonVariants } from "@/components/ui/button-variants";
import type { Action } from "./use-deeds";

type Offered = (Action | false | null | undefined)[];

/** The first of `shown` is what Enter does on the row. `more` goes in a menu. */
export type RowActions = { shown: Offered; more?: Offered };

const present = (offered: Offered = []): Action[] => offered.flatMap((action) => action || []);

export function ActionButtons({
  name,
  shown,
  more,
  busy,
}: RowActions & { name: string; busy: boolean }): ReactElement {
  const inMenu = present(more);
  return (
    <div className="ml-auto flex shrink-0 flex-wrap justify-end gap-1">
      {present(shown).map(({ label, onSelect }, place) => (
        <Button
          key={label}
          variant={place === 0 ? "outline" : "ghost"}
          size="sm"
          aria-label={`${label}: ${name}`}
          aria-disabled={busy}
          data-main={place === 0 || undefined}
          // By a double click's second half, the next row's button may have moved under the pointer.
          onClick={(event) => event.detail < 2 && onSelect()}
        >
          {label}
        </Button>
      ))}
      {inMenu.length > 0 && (
        <ActionMenu
          aria-label={`More: ${name}`}
          className={buttonVariants({ variant: "ghost", size: "icon-sm" })}
          items={inMenu}
        >
          <Ellipsis />
        </ActionMenu>
      )}
    </div>
  );
}
