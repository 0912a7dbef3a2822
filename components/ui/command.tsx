"use client";

import { Command as Primitive } from "cmdk";
import { Search } from "lucide-react";
import type { ComponentProps, ReactElement } from "react";
import { cn } from "./utils";

export function Command({ className, ...props }: ComponentProps<typeof Primitive>): ReactElement {
  return <Primitive className={cn("flex min-h-0 flex-col outline-none", className)} {...props} />;
}

export function CommandInput({ className, ...props }: ComponentProps<typeof Primitive.Input>): ReactElement {
  return (
    <div className="flex shrink-0 items-center gap-2 border-b px-2.5">
      <Search className="size-3.5 shrink-0 text-muted-foreground" />
      <Primitive.Input
        className={cn(
          "h-11 w-full bg-transparent text-base outline-none placeholder:text-muted-foreground md:h-9 md:text-sm",
          className,
        )}
        {...props}
      />
    </div>
  );
}

export function CommandList({ className, ...props }: ComponentProps<typeof Primitive.List>): ReactElement {
  return (
    <Primitive.List
      className={cn("max-h-72 scroll-py-1 overflow-y-auto overscroll-contain p-1", className)}
      {...props}
    />
  );
}

export function CommandGroup({ className, ...props }: ComponentProps<typeof Primitive.Group>): ReactElement {
  return (
    <Primitive.Group
      className={cn(
        "**:[[cmdk-group-heading]]:px-2 **:[[cmdk-group-heading]]:py-1.5 **:[[cmdk-group-heading]]:font-medium **:[[cmdk-group-heading]]:text-muted-foreground **:[[cmdk-group-heading]]:text-xs",
        className,
      )}
      {...props}
    />
  );
}

export function CommandItem({ className, ...props }: ComponentProps<typeof Primitive.Item>): ReactElement {
  return (
    <Primitive.Item
      className={cn(
        "flex min-h-11 cursor-pointer select-none items-center gap-2 rounded-md px-2 data-[selected=true]:bg-accent md:min-h-8 [&_svg]:size-3.5 [&_svg]:shrink-0",
        className,
      )}
      {...props}
    />
  );
}
