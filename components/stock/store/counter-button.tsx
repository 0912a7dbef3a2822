import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { useStore } from "./store-context";

export function CounterButton({ engineerId, name }: { engineerId: number; name: string }): ReactElement {
  const { meet } = useStore();
  return (
    <Button variant="outline" aria-label={`At the counter: ${name}`} onClick={() => meet(engineerId)}>
      At the counter
    </Button>
  );
}
