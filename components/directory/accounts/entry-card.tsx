import type { ReactElement, ReactNode } from "react";
import { Logo } from "@/components/shell/logo";

type Props = { title: string; description: string; children?: ReactNode };

/** The frame of every screen that comes before signing in. */
export function EntryCard({ title, description, children }: Props): ReactElement {
  return (
    <div className="flex min-h-dvh flex-col">
      <header className="flex h-12 shrink-0 items-center bg-bar px-4 text-bar-foreground">
        <Logo />
      </header>
      <main className="flex flex-1 items-start justify-center p-4 md:pt-[14vh]">
        <div className="flex w-full max-w-sm flex-col gap-5 rounded-md border bg-card p-6 shadow-xs">
          <div className="flex flex-col gap-1">
            <h1 className="font-semibold text-lg tracking-tight">{title}</h1>
            <p className="text-muted-foreground">{description}</p>
          </div>
          {children}
        </div>
      </main>
    </div>
  );
}
