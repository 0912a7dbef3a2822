import { useRef, useState } from "react";

/** By field, why its value is allowed but probably a slip. */
export type Doubts = Record<string, string | undefined>;

export type Question = { doubts: string[]; answer: (saveAnyway: boolean) => void };

/** Resolves to whether to save. If not, `goTo` is given the first doubted field. */
type Ask = (doubts: Doubts | undefined, goTo: (field: string) => void) => Promise<boolean>;

/** Asks before saving the implausible. What the user has stood by once is not asked again. */
export function useDoubts(): { question: Question | null; ask: Ask } {
  const [question, setQuestion] = useState<Question | null>(null);
  const accepted = useRef(new Set<string>());

  const ask: Ask = async (found = {}, goTo) => {
    const open = Object.entries(found).flatMap(([field, doubt]) =>
      doubt && !accepted.current.has(doubt) ? { field, doubt } : [],
    );
    const [first] = open;
    if (!first) return true;
    const doubts = open.map(({ doubt }) => doubt);
    const saveAnyway = await new Promise<boolean>((answer) => setQuestion({ doubts, answer }));
    setQuestion(null);
    if (saveAnyway) for (const doubt of doubts) accepted.current.add(doubt);
    // After the question has gone, and has put the focus back where it found it.
    else requestAnimationFrame(() => setTimeout(goTo, 0, first.field));
    return saveAnyway;
  };

  return { question, ask };
}
