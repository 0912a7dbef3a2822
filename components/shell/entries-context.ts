import { createContext } from "react";
import type { NavEntry } from "./navigation";

/** The sidebar's entries, for the tools in the top bar. */
export const EntriesContext = createContext<NavEntry[]>([]);
