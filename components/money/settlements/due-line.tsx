import type { ReactElement } from "react";
import { MoneyInput } from "@/components/fields/money-input";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { METHOD_LABELS } from "@/lib/money/settlements/cash";
import type { Day } from "@/lib/values/day";
import { sumMoney } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { OwnerNumber } from "../contracts/owner-number";
import { describeAge } from "./figures";
import type { HandIn, Line } from "./use-hand-in";

type DueLineProps = { line: Line; today: Day; edit: HandIn["edit"] };

function noteOn({ call, amount, error }: Line): string | undefined {
  if (Number(call.outstanding) < 0)
    return "More was received than collected. Reverse a hand-in or correct the call.";
  if (!amount || amount === call.outstanding) return error;
  return `Short by ${formatRupees(sumMoney([call.outstanding], [amount]) ?? amount)}`;
}

export function DueLine({ line, today, edit }: DueLineProps): ReactElement {
  const { call, typed, method, error } = line;
  const name = call.callNumber ?? call.customerName;
  const payable = Number(call.outstanding) > 0;
  const note = noteOn(line);
  const noteId = `note-${call.id}`;
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1 border-b px-5 py-1.5">
      <Checkbox
        aria-label={`${name} handed in`}
        disabled={!payable}
        checked={typed !== ""}
        onCheckedChange={(on) => edit([call], () => ({ typed: on ? call.outstanding : "" }))}
      />
      <div className="min-w-0 flex-1">
        <p className="truncate font-medium">{call.callNumber ? <OwnerNumber {...call} /> : name}</p>
        <p className="truncate text-muted-foreground text-xs">
          {describeAge(call.collectedOn, today)} · {call.customerName}
        </p>
      </div>
      <div className="text-right tabular-nums">
        <p>{formatRupees(call.outstanding)}</p>
        {payable && call.collected !== call.outstanding && (
          <p className="text-muted-foreground text-xs">of {formatRupees(call.collected ?? "0.00")}</p>
        )}
      </div>
      <div className="grid grid-cols-[1fr_3.5rem] gap-2 max-md:w-full max-md:pl-7 md:w-48">
        <MoneyInput
          aria-label={`Amount for ${name}`}
          aria-invalid={Boolean(error)}
          aria-describedby={note && noteId}
          disabled={!payable}
          value={typed}
          onChange={(text) => edit([call], () => ({ typed: text }))}
          // The line already says what is wrong, as it is typed.
          onUnreadable={() => undefined}
        />
        <Button
          type="button"
          variant="outline"
          aria-label={`${METHOD_LABELS[method]}: change how ${name} was paid`}
          disabled={!payable}
          onClick={() => edit([call], () => ({ method: method === "cash" ? "upi" : "cash" }))}
        >
          {METHOD_LABELS[method]}
        </Button>
      </div>
      {note && (
        <p
          id={noteId}
          className={`w-full text-right text-xs ${error ? "text-danger" : "text-muted-foreground"}`}
        >
          {note}
        </p>
      )}
    </li>
  );
}
