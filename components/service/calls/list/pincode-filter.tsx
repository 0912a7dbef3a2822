import { type ReactElement, useState } from "react";
import { Input } from "@/components/ui/input";
import { readPincode } from "@/lib/values/pincode";
import { useCallList } from "./list-context";

/** Filters as soon as it holds a whole pincode. */
export function PincodeFilter(): ReactElement {
  const { filter, setFilter } = useCallList();
  const [typed, setTyped] = useState<string | null>(null);

  function type(text: string): void {
    const digits = text.replace(/\D/g, "").slice(0, 6);
    const pincode = readPincode(digits);
    setTyped(pincode ? null : digits);
    if (pincode !== filter.pincode && (pincode || digits === "")) setFilter({ pincode });
  }

  return (
    <Input
      aria-label="Filter by pincode"
      placeholder="Pincode"
      inputMode="numeric"
      autoComplete="off"
      className="w-24 tabular-nums md:h-7 md:w-20"
      value={typed ?? filter.pincode ?? ""}
      onChange={(event) => type(event.target.value)}
      onBlur={() => setTyped(null)}
    />
  );
}
