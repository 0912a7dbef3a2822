import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { customerAsks } from "@/db/schema/asks";
import { checkBookable } from "@/lib/care/booking/bookable-days";
import { dayInput, idInput, lookupKeyInput, orEmpty, textInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { asCustomer, type Booked, holdTracked, LINK_HOLDERS } from "@/lib/service/tracking-links/booked";
import { usualSlotInput } from "@/lib/service/visits/inputs";
import { LONGEST_REASON, type Wish } from "./ask";
import { asksOf, latestAsk, noteAsk } from "./select-asks";

/** Each adds to the call's timeline, which a link's holder must not be able to flood. */
const MOST_A_DAY = 10;

const askInput = z.object({
  token: lookupKeyInput,
  kind: z.enum(["move", "cancel"], "Must be move or cancel"),
  day: orEmpty(dayInput).default(null),
  slot: usualSlotInput.default(null),
  reason: orEmpty(textInput(LONGEST_REASON)).default(null),
});

function readWish({ kind, day, slot, reason }: Wish): Wish {
  if (kind === "cancel") return { kind, day: null, slot: null, reason };
  if (!day) throw Refusal.onField("invalid", "day", "Choose a day");
  checkBookable("day", day, "slot", slot);
  return { kind, day, slot, reason: null };
}

const isSame = (a: Wish, b: Wish): boolean => a.day === b.day && a.slot === b.slot && a.reason === b.reason;

async function checkNotFlooded(db: Db, booked: Booked): Promise<void> {
  const lately = and(asksOf(booked), sql`created_at > now() - interval '1 day'`);
  if ((await db.$count(customerAsks, lately)) >= MOST_A_DAY)
    throw new Refusal("throttled", "This booking has been changed too often today. Please call us.");
}

/** Takes the place of the ask that waits. The same one again changes nothing. */
export const sendAsk = command({
  roles: LINK_HOLDERS,
  keyedAs: "sendAsk",
  input: askInput,
  async run({ db, actor, input }): Promise<void> {
    const { standing, ...booked } = await holdTracked(db, input.token);
    if (standing !== "open") throw new Refusal("conflict", "This booking is no longer open. Please call us.");
    const wish = readWish(input);
    const last = await latestAsk(db, booked);
    if (last?.state === "waiting" && isSame(last, wish)) return;
    await checkNotFlooded(db, booked);
    if (last?.state === "waiting")
      await db.update(customerAsks).set({ state: "replaced" }).where(eq(customerAsks.id, last.id));
    await db.insert(customerAsks).values({ ...booked, ...wish });
    await noteAsk(db, { actor: asCustomer(actor) }, booked.callId, "asked", wish);
  },
});

/** It needs no key: sent again, it finds the ask withdrawn. */
export const withdrawAsk = command({
  roles: LINK_HOLDERS,
  input: z.object({ token: lookupKeyInput, id: idInput }),
  async run({ db, actor, input: { token, id } }): Promise<void> {
    const held = await holdTracked(db, token);
    const ask = await latestAsk(db, held);
    if (ask?.id !== id) throw new Refusal("conflict", "This request has been changed meanwhile.");
    if (ask.state === "withdrawn") return;
    if (ask.state !== "waiting") throw new Refusal("conflict", "We have already dealt with this request.");
    await db.update(customerAsks).set({ state: "withdrawn" }).where(eq(customerAsks.id, id));
    await noteAsk(db, { actor: asCustomer(actor) }, held.callId, "withdrawn", ask);
  },
});
