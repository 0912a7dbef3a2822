"use client";

import { Check, Plus, X } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useState } from "react";
import { Command, CommandInput, CommandItem, CommandList } from "@/components/ui/command";
import { tidyName } from "@/lib/directory/masters/spelling";
import { formatCount } from "@/lib/values/text";
import { type ComboboxOption, isNamed, matching } from "./combobox-options";

type ComboboxListProps<Value> = {
  options: readonly ComboboxOption<Value>[];
  value: Value | null;
  search: string;
  clearable: boolean;
  onSearch: (search: string) => void;
  onPick: (value: Value | null) => void;
  onCreate?: (name: string) => void;
  whyEmpty?: string;
  /** Whether the user has tried to move on from text that picks nothing. */
  held: boolean;
  /** Gets each key with what moving on would pick: null to clear, undefined for nothing. */
  onKey: (event: KeyboardEvent, choice: Value | null | undefined) => void;
};

const MOST_SHOWN = 600;
const CLEAR = "clear";
const CREATE = "create";
const STEERING_KEYS = ["ArrowDown", "ArrowUp", "Home", "End"];

export function ComboboxList<Value extends string | number>({
  options,
  value,
  search,
  clearable,
  onSearch,
  onPick,
  onCreate,
  whyEmpty,
  held,
  onKey,
}: ComboboxListProps<Value>): ReactElement {
  const name = tidyName(search);
  const matches = matching(options, name);
  const keyOf = (option: Value): string => `option:${option}`;
  const [active, setActive] = useState(value === null || name ? "" : keyOf(value));
  const [steered, setSteered] = useState(false);
  const canCreate = onCreate && name && !matches.some((option) => isNamed(option, name));

  /** Opening highlights a row too, but that is nobody's choice. */
  function choice(): Value | null | undefined {
    if (!name && !steered) return undefined;
    if (active === CREATE && canCreate) return undefined;
    if (active === CLEAR && !name) return null;
    return (matches.find((option) => keyOf(option.value) === active) ?? matches[0])?.value;
  }

  function handleKey(event: KeyboardEvent): void {
    if (STEERING_KEYS.includes(event.key)) setSteered(true);
    onKey(event, choice());
  }

  function handleSearch(text: string): void {
    setSteered(false);
    onSearch(text);
  }

  return (
    <Command
      label="Search"
      shouldFilter={false}
      vimBindings={false}
      value={active}
      onValueChange={setActive}
      onKeyDown={handleKey}
    >
      <CommandInput
        value={search}
        onValueChange={handleSearch}
        placeholder={onCreate ? "Search or add" : "Search"}
      />
      <CommandList label="Options" tabIndex={0} hidden={matches.length === 0 && !canCreate}>
        {clearable && value !== null && !name && (
          <CommandItem value={CLEAR} onSelect={() => onPick(null)} className="text-muted-foreground">
            <X /> Clear
          </CommandItem>
        )}
        {matches.slice(0, MOST_SHOWN).map((option) => (
          <CommandItem key={option.value} value={keyOf(option.value)} onSelect={() => onPick(option.value)}>
            <span className="wrap-anywhere flex-1">{option.label}</span>
            {option.hint && <span className="text-muted-foreground text-xs">{option.hint}</span>}
            {option.value === value && <Check className="text-primary" />}
          </CommandItem>
        ))}
        {canCreate && (
          <CommandItem value={CREATE} onSelect={() => onCreate(name)} className="text-primary-strong">
            <Plus /> <span className="truncate">Add “{name}”</span>
          </CommandItem>
        )}
      </CommandList>
      <p role="status" className="px-3 py-2.5 text-muted-foreground empty:hidden">
        {matches.length > MOST_SHOWN && `Type to search ${formatCount(matches.length - MOST_SHOWN)} more`}
        {matches.length === 0 && name && !canCreate && !held && (whyEmpty ?? "No match")}
        {held && (
          <span className="text-danger">
            {canCreate
              ? "Not in the list. Enter adds it, Esc cancels."
              : "No match. Change the text, or press Esc."}
          </span>
        )}
        {options.length === 0 &&
          !name &&
          (onCreate ? "None yet. Type a name to add it." : (whyEmpty ?? "None yet"))}
      </p>
    </Command>
  );
}
