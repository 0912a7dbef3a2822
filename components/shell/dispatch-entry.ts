import { CalendarRange } from "lucide-react";
import { type Desk, deskPaths } from "@/components/client/desk";
import type { NavGroup } from "./navigation";

export function dispatchEntry(desk: Desk): NavGroup {
  const { board, coverage } = deskPaths(desk);
  return {
    label: "Planning",
    icon: CalendarRange,
    links: [
      { label: "Board", href: board },
      { label: "Coverage and Leave", href: coverage },
    ],
  };
}
