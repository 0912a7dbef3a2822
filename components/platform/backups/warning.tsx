import type { ReactElement, ReactNode } from "react";

export function Warning({ children }: { children: ReactNode }): ReactElement {
  return (
    <p role="alert" className="wrap-anywhere rounded-md bg-warning-tint px-3 py-2 text-warning">
      {children}
    </p>
  );
}
