import { type KeyboardEvent, type ReactElement, use, useEffect, useEffectEvent, useState } from "react";
import { contractPath, deskPaths } from "@/components/client/desk";
import { useDesk } from "@/components/client/desk-context";
import { EntriesContext } from "@/components/shell/entries-context";
import { Command, CommandGroup, CommandInput, CommandItem, CommandList } from "@/components/ui/command";
import { cn } from "@/components/ui/utils";
import { countOf, SHORT_TEXT } from "@/lib/values/text";
import { CallRows } from "./call-rows";
import { ContractRows } from "./contract-rows";
import { findScreens } from "./screens";
import { type CallSearch, useFoundCalls } from "./use-found-calls";

type ResultsProps = { text: string; onText: (text: string) => void; onChoose: (href: string) => void };

function statusOf({ found, failure, waiting }: CallSearch): string {
  if (waiting) return "Searching…";
  if (failure) return `Calls could not be searched. ${failure}`;
  if (!found) return "Type a name, mobile, call number, address or screen.";
  if (found.recentOnly) return "Only recent calls were searched. Type more, or show all results.";
  if (found.calls.length === 0)
    return found.contracts.length > 0 ? "Only contracts match." : "No calls match.";
  return found.more
    ? `The first ${found.calls.length} calls. There are more.`
    : `${countOf(found.calls.length, "call")} found.`;
}

export function Results({ text, onText, onChoose }: ResultsProps): ReactElement {
  const desk = useDesk();
  const { list } = deskPaths(desk);
  const search = text.trim();
  const screens = findScreens(use(EntriesContext), search);
  const calls = useFoundCalls(search);
  // An Enter that comes before the calls do waits for them.
  const [enteredEarly, setEnteredEarly] = useState(false);

  function openCall(id: number): void {
    // Someone who is on the list keeps its filters and page.
    const query = new URLSearchParams(location.pathname === list ? location.search : "");
    query.set("call", String(id));
    onChoose(`${list}?${query}`);
  }

  const openContract = (id: number): void => onChoose(contractPath(desk, id));

  const openBest = useEffectEvent((): void => {
    setEnteredEarly(false);
    const [call, contract] = [calls.found?.calls[0], calls.found?.contracts[0]];
    if (call) openCall(call.id);
    else if (contract) openContract(contract.id);
  });
  useEffect(() => {
    if (enteredEarly && !calls.waiting) openBest();
  }, [enteredEarly, calls.waiting]);

  function holdEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.nativeEvent.isComposing || !calls.waiting || screens.length > 0)
      return;
    event.preventDefault();
    setEnteredEarly(true);
  }

  return (
    <Command
      label="Search calls and screens"
      shouldFilter={false}
      vimBindings={false}
      loop
      onKeyDown={holdEnter}
    >
      <CommandInput
        value={text}
        maxLength={SHORT_TEXT}
        placeholder="Search calls and screens"
        enterKeyHint="go"
        className="h-14 pr-10 md:h-13 md:text-base"
        onValueChange={(typed) => {
          setEnteredEarly(false);
          onText(typed);
        }}
      />
      <CommandList
        label="Results"
        aria-busy={calls.waiting}
        className="max-h-128 not-has-[[cmdk-item]]:-mt-px not-has-[[cmdk-item]]:p-0"
      >
        {screens.length > 0 && (
          <CommandGroup heading="Screens">
            {screens.map(({ label, href, icon: Icon, group }) => (
              <CommandItem key={href} value={href} onSelect={() => onChoose(href)}>
                <Icon className="text-muted-foreground" />
                {label}
                <span className="ml-auto text-muted-foreground text-xs">{group}</span>
              </CommandItem>
            ))}
          </CommandGroup>
        )}
        <CallRows
          {...calls}
          onOpen={openCall}
          onShowAll={() => onChoose(`${list}?${new URLSearchParams({ search })}`)}
        />
        <ContractRows {...calls} onOpen={openContract} />
      </CommandList>
      <div className="flex shrink-0 justify-between gap-3 border-t px-3 py-2 text-muted-foreground text-xs">
        <p role="status" className={cn(calls.failure && "text-danger")}>
          {statusOf(calls)}
        </p>
        <p aria-hidden className="shrink-0 max-md:hidden">
          ↑↓ move · Enter opens · Esc closes
        </p>
      </div>
    </Command>
  );
}
