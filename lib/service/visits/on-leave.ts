import { z } from "zod";
import { STAFF } from "@/lib/platform/access/actor";
import { idInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { today } from "@/lib/platform/settings/today";
import { absence } from "@/lib/service/coverage/coverage";
import { readCrew } from "@/lib/service/coverage/read-crew";
import type { Day } from "@/lib/values/day";
import { readBooked } from "./read-cards";

/** An engineer's planned visits that fall in his leave, the earliest first. */
export const listVisitsOnLeave = query({
  roles: STAFF,
  input: z.object({ engineerId: idInput }),
  async run({ db, input: { engineerId } }): Promise<{ callId: number; day: Day }[]> {
    const day = today();
    const member = (await readCrew(db, day)).find(({ id }) => id === engineerId);
    const lastDay = member?.leave
      .map(({ to }) => to)
      .sort()
      .at(-1);
    if (!member || !lastDay) return [];
    return (await readBooked(db, day, day, lastDay))
      .filter((card) => card.engineerId === engineerId && card.state === "planned")
      .flatMap(({ callId, day }) => (day && absence(member, day) === "leave" ? { callId, day } : []))
      .sort((a, b) => a.day.localeCompare(b.day));
  },
});
