"use server";

import { cookies } from "next/headers";
import type { Outcome } from "@/lib/web/action";
import { requireActor } from "@/lib/web/session";
import { HIDDEN_COOKIE } from "./hidden-cookie";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export async function hideFirstStepsAction(): Promise<Outcome<null>> {
  await requireActor("admin");
  (await cookies()).set(HIDDEN_COOKIE, "1", { maxAge: YEAR_SECONDS, httpOnly: true, sameSite: "lax" });
  return { ok: true, data: null };
}
