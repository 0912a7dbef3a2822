"use client";

import { Check, Plus, X } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useState } from "react";
import { Command, CommandInput, CommandItem, CommandList } from "@/components/ui/command";
import { formatCount } from "@/lib/values/text";

export type ComboboxOption<Value> = { value: Value; label: string; hint?: string };

type ComboboxListProps<Value> = {
  options: readonly ComboboxOption<Value>[];
  value: Value | null;
  search: string;
  clearable: boolean;
  onSearch: (search: string) => void;
  onPick: (value: Value | null) => void;
  onCreate?: (name: string) => void;
  onTab: () => void;
};

const MOST_SHOWN = 600;
const CLEAR = "clear";
const CREATE = "create";

/** The exact name first, then names that start with the text, then any that hold it. */
function matching<Value>(options: readonly ComboboxOption<Value>[], text: string): ComboboxOption<Value>[] {
  const rank = ({ label }: ComboboxOption<Value>): number => {
    const name = label.toLowerCase();
    return name === text ? 0 : name.startsWith(text) ? 1 : 2;
  };
  return options.filter(({ label }) => label.toLowerCase().includes(text)).sort((a, b) => rank(a) - rank(b));
}

export function ComboboxList<Value extends string | number>({
  options,
  value,
  search,
  clearable,
  onSearch,
  onPick,
  onCreate,
  onTab,
}: ComboboxListProps<Value>): ReactElement {
  const name = search.trim();
  const matches = matching(options, name.toLowerCase());
  const keyOf = (option: Value): string => `option:${option}`;
  const [active, setActive] = useState(value === null || name ? "" : keyOf(value));
  const canCreate = onCreate && name && matches[0]?.label.toLowerCase() !== name.toLowerCase();

  function handleTab(event: KeyboardEvent): void {
    if (event.key !== "Tab") return;
    const highlighted = matches.find((option) => keyOf(option.value) === active) ?? matches[0];
    if (name && highlighted) onPick(highlighted.value);
    onTab();
  }

  return (
    <Command
      label="Search"
      shouldFilter={false}
      vimBindings={false}
      value={active}
      onValueChange={setActive}
      onKeyDown={handleTab}
    >
      <CommandInput
        value={search}
        onValueChange={onSearch}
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
            <span className="flex-1 truncate">{option.label}</span>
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
        {matches.length === 0 && name && !canCreate && "No match"}
        {options.length === 0 && !name && (onCreate ? "None yet. Type a name to add it." : "None yet")}
      </p>
    </Command>
  );
}
