import type { ReactElement, ReactNode } from "react";
import { useDesk } from "@/components/client/desk-context";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import {
  Sheet,
  SheetContent,
  SheetDescription,
  SheetFooter,
  SheetHeader,
  SheetTitle,
} from "@/components/ui/sheet";
import { Skeleton } from "@/components/ui/skeleton";
import { callPath } from "../statements/statement-params";

type Props = {
  title: string;
  description?: string;
  error: Error | undefined;
  /** The footer's links. */
  links: ReactNode;
  onClose: () => void;
  /** Nothing while it loads. */
  children: ReactNode;
};

export function SheetFrame({ title, description, error, links, onClose, children }: Props): ReactElement {
  return (
    <Sheet open onOpenChange={onClose}>
      <SheetContent className="max-w-2xl">
        <SheetHeader>
          <SheetTitle>{title}</SheetTitle>
          <SheetDescription className="wrap-anywhere">{description ?? "\u00a0"}</SheetDescription>
        </SheetHeader>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <div tabIndex={0} className="relative flex-1 overflow-y-auto outline-none">
          {error && (
            <p role="alert" className="bg-danger-tint px-5 py-2 text-danger">
              {error.message}
            </p>
          )}
          {children || (!error && <Skeleton className="m-5 h-10" />)}
        </div>
        {links && <SheetFooter>{links}</SheetFooter>}
      </SheetContent>
    </Sheet>
  );
}

export function CallLink({ id }: { id: number }): ReactElement {
  return (
    <Button asChild variant="outline">
      <Link href={callPath(useDesk(), {}, id)}>Open the call</Link>
    </Button>
  );
}
