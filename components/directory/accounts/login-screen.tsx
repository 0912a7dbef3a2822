"use client";

import { type ReactElement, useEffect } from "react";
import { toast } from "sonner";
import { signInPath } from "@/components/client/engineer-paths";
import { keepInTab, readFromTab } from "@/components/client/tab-storage";
import { Tabs, TabsContent, TabsList, TabsTrigger } from "@/components/ui/tabs";
import { withNext } from "@/lib/web/return-path";
import { NOT_LOGGED_IN_PATH } from "@/lib/web/session-cookie";
import { EntryCard } from "./entry-card";
import { LoginForm } from "./login-form";

const TABS = [
  { role: "admin", label: "Admin" },
  { role: "teamLeader", label: "Team Leader" },
] as const;

// Kept in the tab, so that the address is plain `/` and a reload still leads on to the link.
const OPENED_LINK = "callbook:opened-link";

/** The login page passes someone who is signed in on to the link, if it is theirs to open. */
function leave(): void {
  const opened = readFromTab<{ next: string | null }>(OPENED_LINK);
  keepInTab(OPENED_LINK, null);
  location.replace(withNext("/", opened?.next));
}

function useNotLoggedInNotice(): void {
  useEffect(() => {
    // Deferred until the toaster, which mounts after the page, is listening.
    const timer = setTimeout(() => {
      if (!(location.pathname + location.search).startsWith(NOT_LOGGED_IN_PATH)) return;
      keepInTab(OPENED_LINK, { next: new URLSearchParams(location.search).get("next") });
      toast.error("You are not logged in");
      history.replaceState(null, "", "/");
    });
    return () => clearTimeout(timer);
  }, []);
}

export function LoginScreen({ needsFirstAdmin }: { needsFirstAdmin: boolean }): ReactElement {
  useNotLoggedInNotice();
  return (
    <EntryCard title="Welcome back" description="Sign in to your service centre's call desk.">
      {needsFirstAdmin && (
        <p className="rounded-md bg-warning-tint p-3 text-warning">
          There is no admin yet. Open the set-up link that Callbook printed when it was started or deployed.
        </p>
      )}
      <Tabs defaultValue="admin" className="flex flex-col gap-5">
        <TabsList aria-label="Role">
          {TABS.map(({ role, label }) => (
            <TabsTrigger key={role} value={role}>
              {label}
            </TabsTrigger>
          ))}
        </TabsList>
        {TABS.map(({ role }) => (
          <TabsContent key={role} value={role} tabIndex={-1} className="outline-none">
            <LoginForm accountRole={role} onSignedIn={leave} />
          </TabsContent>
        ))}
      </Tabs>
      <p className="text-center text-muted-foreground">
        Need a repair?{" "}
        <a href="/book" className="link">
          Book a service
        </a>
      </p>
      <a href={signInPath()} className="link -my-3 self-center py-3">
        Engineer? Open your jobs
      </a>
    </EntryCard>
  );
}
