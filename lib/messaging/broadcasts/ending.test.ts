import { eq } from "drizzle-orm";
import { expect, test, vi } from "vitest";
import { customers } from "@/db/schema/customers";
import { sellContract } from "@/lib/care/contracts/sell-contract";
import { recordConsent } from "@/lib/directory/customers/consent";
import { A, aCall, admin, B, C, MANY, preview, start, view, withWhatsApp } from "@/lib/testing/broadcasts";
import { onDay } from "@/lib/testing/clock";
import { saleValues } from "@/lib/testing/contracts";
import { testDb, withDatabase } from "@/lib/testing/database";
import { masterId } from "@/lib/testing/records";
import { endingNumbers, offeredAudiences } from "./ending";

withDatabase();
withWhatsApp();

const [D, E] = MANY;
const DAYS = { from: "2026-04-01", to: "2026-04-30" };

function draftFor(audience) {
  const fields = {
    "header.1": "brandId",
    "body.1": "customerName",
    "body.2": "endDate",
    "button0.1": "productId",
  };
  const fills = Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, { field, text: "" }]));
  return { templateId: "3", range: { ...DAYS, audience }, fills };
}

test("contracts ending reach each customer once, with the contract's own values", async () => {
  onDay("2026-04-01");
  expect(await offeredAudiences(admin, {})).toEqual([]);
  const daikin = await masterId("brand", "Daikin");
  const sell = async (values) =>
    sellContract(admin, await saleValues({ from: "2025-04-21", to: "2026-04-20", visits: 0, ...values }));
  await aCall({ contactNumber: B, whatsappNumber: A, brandId: await masterId("brand", "Godrej") });
  await aCall({ contactNumber: C, whatsappNumber: "9700000099", customerName: "Someone else" });
  await aCall({ contactNumber: D });
  await sell({ mobile: B, to: "2026-04-25" });
  await sell({ mobile: D, brandId: daikin });
  await (await testDb()).update(customers).set({ mainMobile: B }).where(eq(customers.mobile, D));
  await sell({ mobile: C });
  await sell({ mobile: E, to: "2026-05-01" });
  await recordConsent(admin, { phone: C, state: "optedOut" });

  const draft = draftFor("contracts");
  expect(await offeredAudiences(admin, {})).toEqual(["contracts"]);
  expect(await endingNumbers(admin, draft.range)).toEqual([A, C]);
  expect(await preview([A, C, E], draft)).toMatchObject({
    count: 1,
    first: { phone: A, values: { "header.1": "Daikin", "body.1": "Asha Banerjee", "body.2": "20/04/2026" } },
    skipped: [{ reason: "Opted out" }, { reason: expect.stringContaining("No value for") }],
  });
  // The outbox goes by the database's clock.
  vi.useRealTimers();
  expect((await view(await start([A, C], draft))).range).toEqual(draft.range);
});

test("warranties ending are worded from the appliance, not from the number's latest call", async () => {
  onDay("2026-04-01");
  await aCall({ contactNumber: B, purchaseDate: "2025-04-11" });
  await aCall({
    contactNumber: B,
    whatsappNumber: A,
    callDate: "2026-03-20",
    brandId: await masterId("brand", "LG"),
  });
  await aCall({ contactNumber: C, purchaseDate: "2025-04-30" });

  const draft = draftFor("warranties");
  expect(await offeredAudiences(admin, {})).toEqual(["warranties"]);
  expect(await endingNumbers(admin, draft.range)).toEqual([A, C]);
  expect((await preview([A], draft)).first.values).toMatchObject({
    "header.1": "Voltas",
    "body.2": "10/04/2026",
  });
});
