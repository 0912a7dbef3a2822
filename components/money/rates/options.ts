import type { ScopeKind } from "@/lib/money/rates/rate";

/** The order on screens, where most rates name a brand and few an engineer. */
export const SHOWN_KINDS: ScopeKind[] = ["brand", "product", "serviceType", "warranty", "engineer"];
