import type { ReactElement, ReactNode } from "react";
import { FullScreen } from "@/components/field/phone-ui/full-screen";
import { PLAIN_BUTTON } from "@/components/field/phone-ui/styles";

type Props = { title: string; onClose: () => void; buttons?: ReactNode; children: ReactNode };

/** It covers the job, so that he can hand the phone over. `buttons` stay in sight, above Close. */
export function Sheet({ title, onClose, buttons, children }: Props): ReactElement {
  return (
    <FullScreen {...{ title, onClose }}>
      <div className="flex flex-1 flex-col gap-3 overflow-y-auto p-3 *:shrink-0">{children}</div>
      <div className="grid gap-2 border-input border-t p-3">
        {buttons}
        <button type="button" className={PLAIN_BUTTON} onClick={onClose}>
          Close
        </button>
      </div>
    </FullScreen>
  );
}
