"use client";

import dynamic from "next/dynamic";

/** Only a new centre needs it, and a server component cannot split a page's script. */
export const Checklist = dynamic(() => import("./checklist").then((loaded) => loaded.Checklist));
