import type { ReactElement, ReactNode } from "react";
import { useFormState } from "react-hook-form";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Spinner } from "@/components/ui/spinner";
import { cn } from "@/components/ui/utils";
import type { Problem } from "@/lib/platform/access/refusal";
import type { SaveRefusalDetail } from "@/lib/service/calls/call";
import { useCallForm, useFormSetup } from "./form-context";
import { RequestNotice } from "./request-notice";
import { UPLOAD_FAILED } from "./use-call-save";

/** An update has two specified wordings: one for a refusal, and one for a request that broke down. */
function failureLead({ kind }: Problem, isNew: boolean): string {
  if (isNew) return "Failed to create call details";
  const brokeDown = kind === "fault" || kind === "unavailable";
  return brokeDown ? "Error: Failed to update call details" : "Failed to update call details";
}

function explain(problem: Problem, isNew: boolean): ReactNode {
  if (problem === UPLOAD_FAILED) return problem.message;
  if (problem.kind === "unauthenticated") {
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
  if (isNew && problem.kind === "notFound" && !problem.detail) {
    return "Your earlier try was saved, but that call has been deleted since. Submit again to add this as a new call.";
  }
  // One with a detail has a notice or a dialog of its own.
  return problem.detail ? null : `${failureLead(problem, isNew)}. ${problem.message}`;
}

function countErrors(count: number): string | null {
  return count > 0
    ? `Not saved. ${count === 1 ? "One field needs" : `${count} fields need`} attention.`
    : null;
}

type FormFooterProps = { uploading: boolean; success: string | null; onSaveApart: () => void };

export function FormFooter({ uploading, success, onSaveApart }: FormFooterProps): ReactElement {
  const { call, returnTo } = useFormSetup();
  const { sending, problem, failure } = useCallForm();
  const { errors, isSubmitted } = useFormState();
  const refusal = problem?.detail as SaveRefusalDetail | undefined;
  const trouble =
    problem && failure
      ? explain(problem, call === null)
      : isSubmitted && countErrors(Object.keys(errors).length);

  return (
    <div className="sticky bottom-0 mt-auto border-t bg-card py-2.5">
      <div className="mx-auto max-w-4xl px-3 md:px-6">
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
          <Button type="submit" disabled={sending} className="min-w-24 max-md:flex-1">
            {sending && <Spinner />}
            {sending ? (uploading ? "Uploading..." : "Submitting...") : "Submit"}
          </Button>
          <Button variant="outline" asChild>
            <Link href={returnTo}>Cancel</Link>
          </Button>
          <span className="ml-auto hidden text-muted-foreground text-xs md:block">
            <kbd className="rounded-sm border bg-background px-1 py-0.5 font-sans">Ctrl/⌘ S</kbd> to submit
          </span>
        </div>
        <p role="status" className={cn("not-empty:mt-1.5", success ? "text-success" : "text-danger")}>
          {success ?? trouble}
        </p>
      </div>
    </div>
  );
}
