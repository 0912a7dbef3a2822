import { useRouter } from "next/navigation";
import { type ReactElement, useRef } from "react";
import { mayLeave } from "@/components/form/may-leave";
import { Dialog, DialogContent, DialogTitle } from "@/components/ui/dialog";
import { useReturnFocus } from "@/components/ui/use-return-focus";
import { Results } from "./results";

type PaletteProps = { text: string; onText: (text: string) => void; onClose: () => void };

export function Palette({ text, onText, onClose }: PaletteProps): ReactElement {
  const router = useRouter();
  const returnFocus = useReturnFocus();
  const chosen = useRef<string>(undefined);

  function focusInput(event: Event): void {
    returnFocus.onOpenAutoFocus();
    // The dialog would select what was typed while it loaded, and the next key would replace it.
    event.preventDefault();
    const input = (event.target as Element).querySelector("input");
    input?.focus();
    input?.setSelectionRange(input.value.length, input.value.length);
  }

  /** Goes only once the focus is back, so that a form's question or the call's view can return it there too. */
  function finish(event: Event): void {
    returnFocus.onCloseAutoFocus(event);
    const href = chosen.current;
    if (href && href !== location.pathname + location.search && mayLeave(href)) router.push(href);
  }

  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent
        data-palette
        aria-describedby={undefined}
        className="top-3 max-w-xl translate-y-0 gap-0 overflow-hidden p-0 md:top-[10dvh] md:max-h-[80dvh]"
        onOpenAutoFocus={focusInput}
        onCloseAutoFocus={finish}
      >
        <DialogTitle className="sr-only">Search</DialogTitle>
        <Results
          text={text}
          onText={onText}
          onChoose={(href) => {
            chosen.current = href;
            onClose();
          }}
        />
      </DialogContent>
    </Dialog>
  );
}
