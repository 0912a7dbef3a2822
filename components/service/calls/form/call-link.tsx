import type { ReactElement, ReactNode } from "react";
import { useFormSetup } from "./form-context";

type CallLinkProps = { id: number; inBin?: boolean; children: ReactNode };

/** Opens in another tab, so that the form stays as it is. */
export function CallLink({ id, inBin, children }: CallLinkProps): ReactElement {
  const { listPath } = useFormSetup();
  return (
    <a
      href={`${listPath}?${inBin ? "inBin=true&" : ""}call=${id}`}
      target="_blank"
      rel="noreferrer"
      className="link"
    >
      {children}
    </a>
  );
}
