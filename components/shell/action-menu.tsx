"use client";

import { type ComponentProps, type ReactElement, useState } from "react";
import { useOnDemand } from "@/components/client/use-on-demand";
import type { MenuContents } from "./open-menu";

const loadMenu = (): Promise<typeof import("./open-menu")> => import("./open-menu");

/** A button with a dropdown menu, whose code is fetched on the first click. */
export function ActionMenu({
  heading,
  items,
  ...button
}: MenuContents & ComponentProps<"button">): ReactElement {
  const [clicked, setClicked] = useState(false);
  const loaded = useOnDemand(loadMenu, clicked);
  if (loaded) return <loaded.OpenMenu heading={heading} items={items} {...button} />;
  return <button type="button" aria-haspopup="menu" onClick={() => setClicked(true)} {...button} />;
}
