import { useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { toast } from "sonner";
import { readScreenQuery } from "@/components/client/read-screen-query";
import type { Statement } from "@/lib/money/statements/statement";
import { askFor } from "./statement-params";

function readWhole(statement: Statement): Promise<Statement> {
  const { month, ...asked } = { ...askFor(statement), everyRow: true };
  return month
    ? readScreenQuery("brandStatement", { ...asked, month })
    : readScreenQuery("commissionStatement", { ...asked, ...statement.period });
}

/** Fetches the rows of every page before it prints. `whole` is that statement, until the screen's changes. */
export function usePrint(statement: Statement): { whole?: Statement; print: () => void; preparing: boolean } {
  const [fetched, setFetched] = useState<{ shown: Statement; whole: Statement }>();
  const [preparing, setPreparing] = useState(false);

  async function print(): Promise<void> {
    setPreparing(true);
    try {
      const whole = statement.rows.length < statement.total ? await readWhole(statement) : statement;
      flushSync(() => setFetched({ shown: statement, whole }));
      window.print();
    } catch (error) {
      toast.error((error as Error).message);
    } finally {
      setPreparing(false);
    }
  }

  useEffect(() => {
    function printOnShortcut(event: KeyboardEvent): void {
      if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      void print();
    }
    window.addEventListener("keydown", printOnShortcut);
    return () => window.removeEventListener("keydown", printOnShortcut);
  });

  return { whole: fetched?.shown === statement ? fetched.whole : undefined, print, preparing };
}
