import type { KeptList, Queued } from "@/lib/field/phone-queue/phone-store";
import type { Form } from "@/lib/field/phone-queue/typed";
import type { Instant } from "@/lib/values/instant";

/** What the screens show: his list with his unsent work in it, and the time by the corrected clock. */
export type Shown = { list: KeptList; queue: Queued[]; forms: Form[]; now: Instant };
