"use client";

import { Search } from "lucide-react";
import { type ReactElement, useEffect, useEffectEvent, useState } from "react";
import { toast } from "sonner";
import { isShortcut } from "@/components/fields/shortcuts";

function afterKey(text: string | null, key: string): string | null {
  if (text === null || key === "Escape") return null;
  if (key === "Backspace") return text.slice(0, -1);
  return key.length === 1 ? text + key : text;
}

/** Opens the palette, which loads on first use. */
export function SearchButton(): ReactElement {
  const [loaded, setLoaded] = useState<typeof import("./palette")>();
  // What has been typed, or null while the palette is closed.
  const [text, setText] = useState<string | null>(null);

  function open(): void {
    setText("");
    import("./palette").then(setLoaded, () => {
      setText(null);
      toast.error("Search did not load. Check the connection and reload.");
    });
  }

  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    if (isShortcut(event, "K")) {
      if (text === null) open();
      else if (!event.repeat) setText(null);
    } else {
      const isEarly = text !== null && !(event.target as Element).closest("[data-palette]");
      if (!isEarly || event.ctrlKey || event.metaKey || /^F\d/.test(event.key)) return;
      // Keys pressed while it loads must not land in the form behind it.
      setText((typed) => afterKey(typed, event.key));
    }
    event.preventDefault();
    event.stopImmediatePropagation();
  });
  useEffect(() => {
    window.addEventListener("keydown", onKey, true);
    return () => window.removeEventListener("keydown", onKey, true);
  }, []);

  return (
    <>
      <button
        type="button"
        aria-label="Search"
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        className="flex size-11 items-center justify-center gap-2 rounded-md hover:bg-bar-foreground/20 md:mr-1 md:h-8 md:w-52 md:bg-bar-foreground/12 md:px-2.5 md:text-bar-foreground/80"
        onClick={open}
      >
        <Search className="size-5 md:size-3.5" />
        <span className="max-md:hidden">Search</span>
        <kbd aria-hidden className="ml-auto font-sans text-xs max-md:hidden">
          Ctrl K
        </kbd>
      </button>
      {loaded && text !== null && (
        <loaded.Palette text={text} onText={setText} onClose={() => setText(null)} />
      )}
    </>
  );
}
