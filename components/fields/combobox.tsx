"use client";

import { ChevronDown } from "lucide-react";
import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactElement,
  type Ref,
  useId,
  useImperativeHandle,
  useRef,
  useState,
} from "react";
import { flushSync } from "react-dom";
import { useOnDemand } from "@/components/client/use-on-demand";
import { buttonVariants } from "@/components/ui/button-variants";
import { cn } from "@/components/ui/utils";
import { type ComboboxOption, certainMatch, matching } from "./combobox-options";
import { isSaveKey } from "./shortcuts";

type ComboboxProps<Value> = Omit<ComponentProps<"button">, "value" | "onChange" | "ref"> & {
  options: readonly ComboboxOption<Value>[];
  value: Value | null;
  onChange: (value: Value | null) => void;
  placeholder?: string;
  clearable?: boolean;
  /** Offers to add what was typed, when no option has that name. */
  onCreate?: (name: string) => void;
  /** Shown while there are no options, such as when they are still loading. */
  whyEmpty?: string;
  /** A filter is as wide as its text, is named by its placeholder, and is tinted while set. */
  variant?: "field" | "filter";
  ref?: Ref<HTMLButtonElement>;
};

type ListModules = typeof import("./combobox-list") & typeof import("@/components/ui/anchored-popover");

async function loadList(): Promise<ListModules> {
  const [list, popover] = await Promise.all([
    import("./combobox-list"),
    import("@/components/ui/anchored-popover"),
  ]);
  return { ...list, ...popover };
}

const movesOn = (event: KeyboardEvent): boolean => event.key === "Tab" || isSaveKey(event);
const hasModifier = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

const LOOKS = {
  field: "control flex h-11 items-center justify-between gap-2 text-left md:h-8",
  filter: cn(
    buttonVariants({ variant: "outline", size: "sm" }),
    "max-w-48 gap-1 pr-1.5 data-[set=true]:border-primary/40 data-[set=true]:bg-primary-tint data-[set=true]:text-primary-strong",
  ),
};

/**
 * A searchable select. Typing opens it, Enter, Tab or Ctrl+S picks, and Backspace clears.
 * `children` replace the trigger's text.
 */
export function Combobox<Value extends string | number>({
  options,
  value,
  onChange,
  placeholder = "Select",
  clearable = false,
  onCreate,
  whyEmpty,
  variant = "field",
  className,
  children,
  ref,
  ...props
}: ComboboxProps<Value>): ReactElement {
  const [search, setSearch] = useState<string | null>(null);
  const [held, setHeld] = useState(false);
  const trigger = useRef<HTMLButtonElement>(null);
  useImperativeHandle(ref, () => trigger.current as HTMLButtonElement, []);
  // A form fetches the list ahead of the typist. A filter waits until it is used.
  const list = useOnDemand(loadList, variant === "field" || search !== null);
  const open = search !== null && list !== undefined;
  const listId = useId();
  const selected = options.find((option) => option.value === value);

  function changeSearch(text: string | null): void {
    setSearch(text);
    setHeld(false);
  }

  // Focus goes back at once rather than after the close, so that a fast typist's next key is not lost.
  function close(): void {
    changeSearch(null);
    trigger.current?.focus();
  }

  function choose(choice: Value | null | undefined): void {
    if (choice !== undefined && choice !== value) onChange(choice);
  }

  function pick(choice: Value | null | undefined): void {
    close();
    choose(choice);
  }

  /** Lets the key go on with the choice made, or stops it while the text picks nothing. */
  function settle(event: KeyboardEvent, choice: Value | null | undefined): void {
    if (choice === undefined && search?.trim()) {
      event.preventDefault();
      event.stopPropagation();
      setHeld(true);
    } else {
      // The form's shortcut hears this same key, and must find the new value.
      flushSync(() => pick(choice));
    }
  }

  function handleClosedKey(event: KeyboardEvent): void {
    if (hasModifier(event)) return;
    if (/^\S$/u.test(event.key)) changeSearch(event.key);
    else if (event.key === "ArrowDown" || event.key === "ArrowUp") changeSearch("");
    else if (clearable && (event.key === "Backspace" || event.key === "Delete")) onChange(null);
    else return;
    event.preventDefault();
  }

  /** Until the list has loaded, the trigger stands in for its search box. */
  function handleEarlyKey(event: KeyboardEvent, typed: string): void {
    const best = typed.trim() ? matching(options, typed)[0]?.value : undefined;
    if (movesOn(event)) settle(event, best);
    if (hasModifier(event)) return;
    if (event.key === "Enter") settle(event, best);
    else if (event.key === "Escape") close();
    else if (event.key === "Backspace") changeSearch(typed.slice(0, -1));
    else if (/^.$/u.test(event.key)) changeSearch(typed + event.key);
    else return;
    event.preventDefault();
  }

  return (
    <>
      <button
        ref={trigger}
        type="button"
        role="combobox"
        aria-haspopup="dialog"
        aria-expanded={open}
        aria-controls={open ? listId : undefined}
        aria-label={variant === "filter" ? placeholder : undefined}
        data-set={value !== null}
        onClick={() => changeSearch(open ? null : "")}
        onKeyDown={(event) => (search === null ? handleClosedKey(event) : handleEarlyKey(event, search))}
        className={cn(LOOKS[variant], className)}
        {...props}
      >
        <span className={cn("truncate", variant === "field" && !selected && "text-muted-foreground")}>
          {children ?? selected?.label ?? placeholder}
        </span>
        <ChevronDown className="size-3.5 shrink-0 opacity-60" />
      </button>
      {open && (
        <list.AnchoredPopover
          id={listId}
          anchor={trigger}
          onClose={() => changeSearch(null)}
          aria-label={placeholder}
          className="flex w-(--radix-popover-trigger-width) min-w-60 flex-col overflow-hidden p-0"
          onOpenAutoFocus={focusSearchAtEnd}
          onCloseAutoFocus={(event) => event.preventDefault()}
          onEscapeKeyDown={close}
          // The click may be on Submit.
          onPointerDownOutside={() =>
            variant === "field" && choose(certainMatch(options, search ?? "")?.value)
          }
          // A dialog's scroll lock would otherwise swallow the wheel.
          onWheel={(event) => event.stopPropagation()}
        >
          <list.ComboboxList
            options={options}
            value={value}
            search={search ?? ""}
            clearable={clearable}
            held={held}
            whyEmpty={whyEmpty}
            onSearch={changeSearch}
            onKey={(event, choice) => movesOn(event) && settle(event, choice)}
            onPick={pick}
            onCreate={
              onCreate &&
              ((name) => {
                close();
                onCreate(name);
              })
            }
          />
        </list.AnchoredPopover>
      )}
    </>
  );
}

/** Radix would select the text, and the second letter typed would replace the first. */
function focusSearchAtEnd(event: Event): void {
  event.preventDefault();
  const input = (event.target as HTMLElement).querySelector("input");
  input?.focus({ preventScroll: true });
  input?.setSelectionRange(input.value.length, input.value.length);
}
