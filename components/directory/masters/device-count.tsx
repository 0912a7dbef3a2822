import { BellOff, BellRing } from "lucide-react";
import type { ReactElement } from "react";

export function DeviceCount({ devices }: { devices: number }): ReactElement {
  const Icon = devices > 0 ? BellRing : BellOff;
  return (
    <span
      className={`inline-flex items-center gap-1.5 whitespace-nowrap align-top ${devices > 0 ? "text-success" : "text-muted-foreground"}`}
    >
      <Icon aria-hidden className="size-3.5" />
      {devices > 0 ? "On" : "Off"}
      {devices > 1 && `, ${devices} devices`}
    </span>
  );
}
