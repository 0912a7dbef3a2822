import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import type { CallRequest } from "@/lib/service/requests/request";
import { CallLink } from "./call-link";

type RequestNoticeProps = { message: string; call: CallRequest["call"]; onSaveApart?: () => void };

/** Says that the form's request is no longer there to convert. */
export function RequestNotice({ message, call, onSaveApart }: RequestNoticeProps): ReactElement {
  return (
    <div className="flex flex-wrap items-center gap-2 rounded-md bg-warning-tint px-3 py-1.5 text-warning">
      <p role="alert" className="min-w-48 flex-1">
        {message}{" "}
        {call && (
          <CallLink id={call.id} inBin={call.inBin}>
            View call {call.callNumber}
          </CallLink>
        )}
      </p>
      {onSaveApart && (
        <Button type="button" variant="outline" size="sm" className="text-foreground" onClick={onSaveApart}>
          Save as a separate call
        </Button>
      )}
    </div>
  );
}
