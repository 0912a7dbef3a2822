"use client";

import { CircleUserRound, LogOut } from "lucide-react";
import type { ReactElement } from "react";
import { signOutAndLeave } from "@/components/accounts/sign-out";
import {
  DropdownMenu,
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuLabel,
  DropdownMenuSeparator,
  DropdownMenuTrigger,
} from "@/components/ui/dropdown-menu";

export type Profile = { name: string; designation: string };

export function ProfileMenu({ name, designation }: Profile): ReactElement {
  return (
    <DropdownMenu>
      <DropdownMenuTrigger
        aria-label="Profile"
        className="-mr-2 ml-auto grid size-11 place-items-center rounded-md hover:bg-bar-foreground/15 md:size-9"
      >
        <CircleUserRound className="size-5" strokeWidth={1.75} />
      </DropdownMenuTrigger>
      <DropdownMenuContent className="w-56">
        <DropdownMenuLabel>
          <p className="truncate font-medium">{name}</p>
          <p className="text-muted-foreground text-xs">{designation}</p>
        </DropdownMenuLabel>
        <DropdownMenuSeparator />
        <DropdownMenuItem onSelect={() => signOutAndLeave()}>
          <LogOut /> Logout
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenu>
  );
}
