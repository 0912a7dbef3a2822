"use client";

import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import {
  DropdownMenu,
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuLabel,
  DropdownMenuSeparator,
  DropdownMenuTrigger,
} from "@/components/ui/dropdown-menu";
import { Link } from "@/components/ui/link";

type MenuItem = { label: string; icon?: LucideIcon } & ({ href: string } | { onSelect: () => void });
export type MenuContents = { heading?: ReactNode; items: MenuItem[] };

export function OpenMenu({
  heading,
  items,
  ...button
}: MenuContents & ComponentProps<"button">): ReactElement {
  return (
    <DropdownMenu defaultOpen>
      <DropdownMenuTrigger {...button} />
      <DropdownMenuContent align="end" className="w-56">
        {heading && (
          <>
            <DropdownMenuLabel>{heading}</DropdownMenuLabel>
            <DropdownMenuSeparator />
          </>
        )}
        {items.map((item) => (
          <Item key={item.label} {...item} />
        ))}
      </DropdownMenuContent>
    </DropdownMenu>
  );
}

function Item({ label, icon: Icon, ...target }: MenuItem): ReactElement {
  const face = (
    <>
      {Icon && <Icon />} {label}
    </>
  );
  if ("onSelect" in target)
    return <DropdownMenuItem onSelect={() => target.onSelect()}>{face}</DropdownMenuItem>;
  return (
    <DropdownMenuItem asChild>
      <Link href={target.href}>{face}</Link>
    </DropdownMenuItem>
  );
}
