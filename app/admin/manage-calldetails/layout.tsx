import type { ReactElement, ReactNode } from "react";
import { FaultWarning } from "@/components/messaging/updates/fault-warning";
import { BackupWarnings } from "@/components/platform/backups/backup-warnings";

/** The warnings are here and not in the page, so that refiltering the list does not ask for them again. */
export default function CallListLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <>
      <FaultWarning />
      <BackupWarnings />
      {children}
    </>
  );
}
