import type { ReactElement } from "react";
import { Badge } from "@/components/ui/badge";
import { CommandGroup, CommandItem } from "@/components/ui/command";
import { CONTRACT_STATES } from "@/lib/care/contracts/contract";
import type { CallSearch } from "./use-found-calls";

type ContractRowsProps = CallSearch & { onOpen: (contractId: number) => void };

export function ContractRows({ found, waiting, onOpen }: ContractRowsProps): ReactElement | null {
  if (!found?.contracts.length) return null;
  return (
    // The list selects its first row only when rows are mounted.
    <CommandGroup key={String(waiting)} heading="Contracts" className={waiting ? "opacity-60" : undefined}>
      {found.contracts.map(({ id, number, name, mobile, brand, product, state }) => (
        <CommandItem key={id} value={`contract ${id}`} disabled={waiting} onSelect={() => onOpen(id)}>
          <div className="min-w-0 flex-1 py-1.5">
            <div className="truncate">
              <span className="font-medium">{name}</span>{" "}
              <span className="ml-1 text-muted-foreground tabular-nums max-md:hidden">{mobile}</span>
            </div>
            <div className="truncate text-muted-foreground text-xs tabular-nums">
              {number} · {brand} {product}
            </div>
          </div>
          <Badge tone={state === "running" ? "success" : undefined}>{CONTRACT_STATES[state]}</Badge>
        </CommandItem>
      ))}
    </CommandGroup>
  );
}
