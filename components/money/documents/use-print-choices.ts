import { useSearchParams } from "next/navigation";
import { useEffect, useState } from "react";
import { type Paper, readPaper } from "./paper";

const REMEMBERED = "callbook:paper";

export type Copies = "original" | "all";

type Choices = {
  paper: Paper;
  copies: Copies;
  setPaper: (paper: Paper) => void;
  setCopies: (copies: Copies) => void;
};

/** A browser may have its storage switched off, and the address still holds the choice. */
function remembered(chosen?: Paper): Paper | undefined {
  try {
    if (chosen) localStorage.setItem(REMEMBERED, chosen);
    return readPaper(localStorage.getItem(REMEMBERED));
  } catch {
    return undefined;
  }
}

function keepInAddress(name: string, value: string): void {
  const address = new URL(location.href);
  address.searchParams.set(name, value);
  history.replaceState(null, "", address);
}

/** The address decides, and then the paper that this browser last chose. */
export function usePrintChoices(): Choices {
  const params = useSearchParams();
  const [paper, setPaper] = useState(readPaper(params.get("paper")));
  const [copies, setCopies] = useState<Copies>(params.get("copies") === "all" ? "all" : "original");
  useEffect(() => setPaper((asked) => asked ?? remembered()), []);
  return {
    paper: paper ?? "A4",
    copies,
    setPaper(chosen): void {
      setPaper(chosen);
      remembered(chosen);
      keepInAddress("paper", chosen);
    },
    setCopies(chosen): void {
      setCopies(chosen);
      keepInAddress("copies", chosen);
    },
  };
}
