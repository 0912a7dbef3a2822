import { expect, test } from "vitest";
import { withDatabase } from "@/lib/testing/database";
import { anActor } from "@/lib/testing/records";
import { getPhoneSettings, savePhoneSettings } from "./phone-settings";

withDatabase();

test("commission is hidden until it is switched on, and a repeat changes nothing", async () => {
  const admin = await anActor("admin");
  expect(await getPhoneSettings(admin, {})).toEqual({ showsCommission: false });
  for (const showsCommission of [true, true, false]) {
    await savePhoneSettings(admin, { showsCommission });
    expect(await getPhoneSettings(admin, {})).toEqual({ showsCommission });
  }
});
