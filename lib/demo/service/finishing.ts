import { sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import { finishingRules, phoneSettings, signatures } from "@/db/schema/phones";
import type { Day } from "@/lib/values/day";
import type { DemoIds } from "../generate-calls";

const BRAND = "Daikin";
const SIGNED_CALLS = 12;
const POINTS = 160;

/** A run of shrinking loops and an underline, a little different for each number. */
function scribble(number: number): string {
  const loops = 5 + (number % 4);
  const points = Array.from({ length: POINTS }, (_, index) => {
    const along = index / POINTS;
    const turn = along * loops * 2 * Math.PI;
    const height = (90 - 60 * along) * (0.7 + 0.3 * Math.cos(turn * 0.37 + number));
    const rise = height * Math.cos(turn);
    return `${Math.round(70 + 440 * along + 28 * Math.sin(turn) - rise * 0.3)} ${Math.round(150 - 25 * along + rise)}`;
  });
  return `M${points.join("L")}M90 262L300 232L530 214`;
}

/** One brand has rules, and its latest finished calls are signed. */
export async function addDemoFinishing(db: Db, ids: DemoIds, today: Day): Promise<void> {
  const brandId = ids.of("brand", BRAND);
  const serviceTypeId = ids.of("serviceType", "Installation");
  await db.insert(finishingRules).values([
    { brandId, serial: false, photo: false, code: false, signature: true },
    { brandId, serviceTypeId, serial: true, photo: true, code: false, signature: false },
  ]);
  await db.insert(phoneSettings).values({ showsCommission: true });
  const finished = await queryJson<{ id: number; endedAt: string; name: string }>(
    db,
    sql`select calls.id, ended_at as "endedAt", engineer_name as name from calls join visits on call_id = calls.id
      where brand_id = ${brandId} and ended_at is not null and gd_date < ${today}
      order by calls.id desc limit ${SIGNED_CALLS}`,
  );
  for (const { id, endedAt, name } of finished) {
    const signedAt = new Date(endedAt);
    await db.insert(signatures).values({ callId: id, strokes: scribble(id), signedAt, engineerName: name });
  }
}
