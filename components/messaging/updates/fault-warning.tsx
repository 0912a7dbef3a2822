import type { ReactElement } from "react";
import { findUpdateFault } from "@/lib/messaging/updates/list-updates";
import { perform } from "@/lib/web/action";

/** Updates go unwatched, so their fault is shown where the admin works. It is drawn wholly on the server. */
export async function FaultWarning(): Promise<ReactElement | null> {
  const fault = await perform(findUpdateFault, {});
  if (!fault.ok || !fault.data) return null;
  return (
    <p role="alert" className="shrink-0 bg-danger-tint px-3 py-2 text-danger md:px-5 [&+*]:relative">
      Automatic updates are not reaching customers: {fault.data}{" "}
      <a href="/admin/customer-updates" className="whitespace-nowrap font-medium underline">
        Open Customer Updates
      </a>
    </p>
  );
}
