import type { ReactElement } from "react";
import { Toaster as Sonner } from "sonner";

export function Toaster(): ReactElement {
  return (
    <Sonner
      className="print:hidden"
      position="top-right"
      duration={5000}
      closeButton
      offset={{ top: 8, right: 64 }}
      toastOptions={{
        classNames: {
          toast: "rounded-md! py-3! font-sans shadow-overlay!",
          success: "[&_[data-icon]]:text-success",
          warning: "[&_[data-icon]]:text-warning",
          error: "[&_[data-icon]]:text-danger",
        },
      }}
    />
  );
}
