import { ScanBarcode } from "lucide-react";
import { type ReactElement, useState } from "react";
import { FullScreen } from "./full-screen";
import { LazyScanner } from "./lazy-scanner";
import { PLAIN_BUTTON } from "./styles";

type Props = { label: string; onScan: (text: string) => void };

export function ScanButton({ label, onScan }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button
        type="button"
        aria-label={`Scan ${label}`}
        // In pixels, so that large text leaves the room to the input beside it.
        className={`${PLAIN_BUTTON} w-[48px] shrink-0 px-0!`}
        onClick={() => setOpen(true)}
      >
        <ScanBarcode />
      </button>
      {open && (
        <FullScreen title={`Scan ${label}`} onClose={close}>
          <div className="flex-1 overflow-y-auto">
            <LazyScanner
              onScan={(text) => {
                close();
                onScan(text);
              }}
            />
          </div>
          <div className="grid border-input border-t p-[12px]">
            <button type="button" className={PLAIN_BUTTON} onClick={close}>
              Cancel
            </button>
          </div>
        </FullScreen>
      )}
    </>
  );
}
