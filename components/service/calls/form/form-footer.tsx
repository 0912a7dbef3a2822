import type { ReactElement, ReactNode } from "react";
import { useFormState } from "react-hook-form";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Spinner } from "@/components/ui/spinner";
import { cn } from "@/components/ui/utils";
import type { Problem } from "@/lib/platform/access/refusal";
import type { SaveRefusalDetail } from "@/lib/service/calls/call";
import { useFormSetup } from "./form-context";
import { RequestNotice } from "./request-notice";
import type { SaveState } from "./use-save";

/** An update has two specified wordings: one for a refusal, and one for a request that broke down. */
function failureLead({ kind }: Problem, isNew: boolean): string {
  if (isNew) return "Failed to create call details";
  const brokeDown = kind === "fault" || kind === "unavailable";
  return brokeDown ? "Error: Failed to update call details" : "Failed to update call details";
}

function statusMessage(state: SaveState, isNew: boolean, errorCount: number): ReactNode {
  if (state.step === "saved") return state.message;
  if (state.step === "uploadFailed")
    return "Not saved. A file did not upload: retry it or remove it, then submit.";
  if (state.step === "failed" && state.problem.kind === "unauthenticated") {
    return (
      <>
        You are not logged in.{" "}
        <a href="/" target="_blank" rel="noreferrer" className="link">
          Sign in again in a new tab
        </a>
        , then submit here. What you entered is kept.
      </>
    );
  }
  if (state.step === "failed" && !state.problem.detail) {
    return `${failureLead(state.problem, isNew)}. ${state.problem.message}`;
  }
  return state.step !== "editing" && errorCount > 0
    ? `Not saved. ${errorCount === 1 ? "One field needs" : `${errorCount} fields need`} attention.`
    : null;
}

type FormFooterProps = { state: SaveState; onSaveApart: () => void };

export function FormFooter({ state, onSaveApart }: FormFooterProps): ReactElement {
  const { call, returnTo } = useFormSetup();
  const { errors } = useFormState();
  const problem = state.step === "failed" ? state.problem : undefined;
  const refusal = problem?.detail as SaveRefusalDetail | undefined;
  const busy = state.step === "uploading" || state.step === "saving" || state.step === "saved";

  return (
    <div className="sticky bottom-0 mt-auto border-t bg-card py-2.5">
      <div className="mx-auto max-w-4xl px-4 md:px-6">
        {refusal?.reason === "requestDecided" && (
          <div className="mb-2">
            <RequestNotice
              message={`Not saved. ${problem?.message}`}
              call={refusal.call}
              onSaveApart={onSaveApart}
            />
          </div>
        )}
        <div className="flex items-center gap-2">
          <Button type="submit" disabled={busy} className="min-w-24 max-md:flex-1">
            {busy && <Spinner />}
            {state.step === "uploading" ? "Uploading..." : busy ? "Submitting..." : "Submit"}
          </Button>
          <Button variant="outline" asChild>
            <Link href={returnTo}>Cancel</Link>
          </Button>
          <span className="ml-auto hidden text-muted-foreground text-xs md:block">
            <kbd className="rounded-sm border bg-background px-1 py-0.5 font-sans">Ctrl/⌘ S</kbd> to submit
          </span>
        </div>
        <p
          role="status"
          className={cn("not-empty:mt-1.5", state.step === "saved" ? "text-success" : "text-danger")}
        >
          {statusMessage(state, call === null, Object.keys(errors).length)}
        </p>
      </div>
    </div>
  );
}
