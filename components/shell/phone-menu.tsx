"use client";

import { Menu } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactElement, useState } from "react";
import type { NavEntry } from "./navigation";

const PhoneSheet = dynamic(() => import("./phone-sheet").then((loaded) => loaded.PhoneSheet), { ssr: false });

export function PhoneMenu({ entries }: { entries: NavEntry[] }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-label="Menu"
        aria-haspopup="dialog"
        aria-expanded={open}
        className="-ml-3 grid size-11 shrink-0 place-items-center rounded-md md:hidden"
        onClick={() => setOpen(true)}
      >
        <Menu className="size-5" />
      </button>
      {open && <PhoneSheet entries={entries} onClose={() => setOpen(false)} />}
    </>
  );
}
