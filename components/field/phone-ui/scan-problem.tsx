import type { ReactElement } from "react";
import { NOTICE } from "./styles";

export function ScanProblem({ problem }: { problem: string }): ReactElement {
  return (
    <p role="alert" className={`${NOTICE} m-[12px]`}>
      {problem} Type the number instead.
    </p>
  );
}
