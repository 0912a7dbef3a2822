"use client";

import { CircleUserRound, KeyRound, LogOut } from "lucide-react";
import type { ReactElement } from "react";
import { signOutAndLeave } from "@/components/client/sign-out";
import { PASSWORD_PATH } from "@/lib/web/session-cookie";
import { ActionMenu } from "./action-menu";

export type Profile = {
  name: string;
  designation: string;
  /** False leaves only the icon in the top bar. */
  namedInBar?: boolean;
};

export function ProfileMenu({ name, designation, namedInBar = true }: Profile): ReactElement {
  return (
    <>
      {namedInBar && (
        <div className="min-w-0 pr-1 pl-3 text-right leading-4">
          <p className="truncate font-medium">{name}</p>
          <p className="truncate text-bar-foreground/75 text-xs">{designation}</p>
        </div>
      )}
      <ActionMenu
        aria-label="Profile"
        className="-mr-2 grid size-11 shrink-0 place-items-center rounded-md hover:bg-bar-foreground/15 md:size-9"
        heading={
          <>
            <p className="truncate font-medium">{name}</p>
            <p className="text-muted-foreground text-xs">{designation}</p>
          </>
        }
        items={[
          { label: "Change Password", icon: KeyRound, href: PASSWORD_PATH },
          { label: "Logout", icon: LogOut, onSelect: signOutAndLeave },
        ]}
      >
        <CircleUserRound className="size-5" strokeWidth={1.75} />
      </ActionMenu>
    </>
  );
}
