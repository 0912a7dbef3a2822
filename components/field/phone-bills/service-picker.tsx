import { type ReactElement, useState } from "react";
import { CARD, INPUT } from "@/components/field/phone-ui/styles";
import type { Service } from "@/lib/money/billing/billing";
import { formatRupees } from "@/lib/values/rupees";
import { Sheet } from "./sheet";

/** So many fit on the screen, and a keypad would only hide them. */
const FEW = 10;

type Props = { services: Service[]; onPick: (service: Service) => void; onClose: () => void };

export function ServicePicker({ services, onPick, onClose }: Props): ReactElement {
  const [text, setText] = useState("");
  const words = text.toLowerCase().split(/\s+/);
  const found = services.filter(({ name }) => words.every((word) => name.toLowerCase().includes(word)));
  return (
    <Sheet title="Add a service" onClose={onClose}>
      {services.length > FEW && (
        <input
          type="search"
          aria-label="Service name"
          placeholder="Service name"
          className={INPUT}
          autoComplete="off"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      )}
      <ul aria-label="Price list" className={`${CARD} divide-y divide-input empty:hidden`}>
        {found.map((service) => (
          <li key={service.id}>
            <button
              type="button"
              className="flex min-h-14 w-full items-center justify-between gap-3 px-3 py-2 active:bg-accent"
              onClick={() => onPick(service)}
            >
              <span className="wrap-anywhere min-w-0 text-left font-semibold">{service.name}</span>{" "}
              <span className="tabular-nums">{formatRupees(service.price)}</span>
            </button>
          </li>
        ))}
      </ul>
      {found.length === 0 && <p role="status">No service matches. Go back and choose Add something else.</p>}
    </Sheet>
  );
}
