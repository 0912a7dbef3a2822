import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from "react";

type Props = { title: string; onClose: () => void; children: ReactNode };

/** A dialog that is open for as long as it is mounted. Esc and Android's Back ask to close it. */
export function FullScreen({ title, onClose, children }: Props): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  // Closed before it leaves the page, or the focus would not return to the button that opened it.
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      className="wrap-normal size-full max-h-none max-w-none flex-col overscroll-contain bg-background font-normal text-base text-foreground open:flex"
      // Strict Mode closes and reopens it, and that event comes late.
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
    >
      <h2 id={titleId} className="bg-bar p-[12px] font-semibold text-bar-foreground text-lg">
        {title}
      </h2>
      {children}
    </dialog>
  );
}
