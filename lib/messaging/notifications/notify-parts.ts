import type { ReadyListener } from "@/lib/stock/lines/call-status";
import { callLabel, describeLine } from "@/lib/stock/lines/line";
import { queuePush } from "./queue-push";

/** A push holds about 4 KB. */
const LONGEST_BODY = 500;

/** Tells a call's engineer what waits for him in the store. */
export const notifyPartsReady: ReadyListener = async (db, toCollect) => {
  const call = toCollect[0]?.call;
  if (!call?.engineerId) return;
  const body = [...`${callLabel(call)}: ${toCollect.map(describeLine).join(", ")}`]
    .slice(0, LONGEST_BODY)
    .join("");
  await queuePush(db, { engineerId: call.engineerId, text: { title: "Collect parts from the store", body } });
};
