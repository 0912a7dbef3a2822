"use client";

import { Tabs as Primitive } from "radix-ui";
import type { ComponentProps, ReactElement } from "react";
import { cn } from "./utils";

export const Tabs = Primitive.Root;
export const TabsContent = Primitive.Content;

export function TabsList({ className, ...props }: ComponentProps<typeof Primitive.List>): ReactElement {
  return <Primitive.List className={cn("flex gap-0.5 rounded-md bg-accent p-0.5", className)} {...props} />;
}

export function TabsTrigger({ className, ...props }: ComponentProps<typeof Primitive.Trigger>): ReactElement {
  return (
    <Primitive.Trigger
      className={cn(
        "inline-flex h-11 flex-1 items-center justify-center gap-1.5 whitespace-nowrap rounded-md px-3 font-medium text-muted-foreground text-sm hover:text-foreground data-[state=active]:bg-card data-[state=active]:text-foreground data-[state=active]:shadow-xs md:h-7",
        className,
      )}
      {...props}
    />
  );
}
