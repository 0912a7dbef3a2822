import { useRef, useState } from "react";
import { readScreenQuery } from "@/components/client/read-screen-query";
import type { Part } from "@/lib/stock/catalogue/part";

/** A code that added nothing. `failure` is set when it could not be looked up at all. */
export type Miss = { code: string; times: number; failure?: string };

export type Scans = {
  misses: Miss[];
  /** Takes a code, or a part that was chosen from the list. */
  enter: (entry: string | Part) => void;
  retry: (miss: Miss) => void;
  forget: (miss: Miss) => void;
};

async function lookUp(code: string): Promise<Part | Miss> {
  try {
    const [first] = await readScreenQuery("searchParts", { search: code });
    return first?.code.toLowerCase() === code.toLowerCase() ? first : { code, times: 1 };
  } catch (error) {
    return { code, times: 1, failure: (error as Error).message };
  }
}

/** Looks codes up side by side, and hands on their parts in the order in which they were entered. */
export function useScans(onPick: (part: Part) => void, holdFor: (arrives: Promise<boolean>) => void): Scans {
  const [misses, setMisses] = useState<Miss[]>([]);
  const last = useRef<Promise<unknown>>(null);

  function settle(found: Part | Miss): boolean {
    if ("id" in found) {
      setMisses((all) => all.filter(({ code, failure }) => failure || code !== found.code));
      onPick(found);
      return true;
    }
    setMisses((all) => {
      const times = 1 + (all.find(({ code }) => code === found.code)?.times ?? 0);
      return [...all.filter(({ code }) => code !== found.code), { ...found, times }];
    });
    return false;
  }

  function enter(entry: string | Part): void {
    const found = typeof entry === "string" ? lookUp(entry) : entry;
    const settled = Promise.all([found, last.current]).then(([each]) => settle(each));
    last.current = settled;
    holdFor(settled);
  }

  const forget = (miss: Miss): void => setMisses((all) => all.filter(({ code }) => code !== miss.code));

  function retry(miss: Miss): void {
    forget(miss);
    for (let time = 0; time < miss.times; time++) enter(miss.code);
  }

  return { misses, enter, retry, forget };
}
