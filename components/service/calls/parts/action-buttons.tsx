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
  // The main one goes last, so that it lines up down a list.
  const [main, ...others] = present(shown);
  const inMenu = present(more);
  return (
    <div className="ml-auto flex shrink-0 flex-wrap justify-end gap-1">
      {[...others, main].map(
        (action) =>
          action && (
            <Button
              key={action.label}
              variant={action === main ? "outline" : "ghost"}
              size="sm"
              aria-label={`${action.label}: ${name}`}
              aria-disabled={busy}
              data-main={action === main || undefined}
              // By a double click's second half, the next row's button may have moved under the pointer.
              onClick={(event) => event.detail < 2 && action.onSelect()}
            >
              {action.label}
            </Button>
          ),
      )}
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
