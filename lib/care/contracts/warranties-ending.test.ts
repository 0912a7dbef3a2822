import { expect, test } from "vitest";
import { updateMaster } from "@/lib/directory/masters/update-master";
import { deleteCall } from "@/lib/service/calls/bin";
import { createCall } from "@/lib/service/calls/create-call";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { onDay } from "@/lib/testing/clock";
import { saleValues } from "@/lib/testing/contracts";
import { withDatabase } from "@/lib/testing/database";
import { anActor, callValues, masterId, newPhone, refusalOf } from "@/lib/testing/records";
import { endOfTerm } from "@/lib/values/day";
import { cancelContract } from "./change-contract";
import { sellContract } from "./sell-contract";
import { startSale } from "./start-sale";
import { listWarrantiesEnding } from "./warranties-ending";

withDatabase();

async function aCentre() {
  onDay("2026-04-01");
  const admin = await anActor("admin");
  const log = async (values) =>
    createCall(admin, {
      values: await callValues({ purchaseDate: "2025-04-11", ...values }),
      allowRepeat: true,
    });
  const ending = async (input = {}) => (await listWarrantiesEnding(admin, input)).rows;
  return { admin, log, ending };
}

test("an appliance is listed once, by its latest purchase date and with its latest call", async () => {
  const { admin, log, ending } = await aCentre();
  const contactNumber = newPhone();
  await log({ contactNumber, callDate: "2025-04-12", indoorSerial: "IDU-4471", purchaseDate: "2025-04-02" });
  await log({ contactNumber, callDate: "2025-08-01", indoorSerial: "IDU-4471" });
  const latest = await log({ contactNumber, purchaseDate: null, customerName: "Asha Sen" });
  await deleteCall(admin, await log({ contactNumber, callDate: "2026-03-20", purchaseDate: "2020-01-01" }));
  await log({ purchaseDate: "2025-06-01" });
  const dummy = await log({ contactNumber: "9999999999", purchaseDate: "2025-03-10" });

  const own = {
    callId: latest.id,
    name: "Asha Sen",
    mobile: contactNumber,
    serial: "IDU-4471",
    to: "2026-04-10",
  };
  expect(await ending()).toMatchObject([{ callId: dummy.id, to: "2026-03-09" }, own]);
  for (const search of ["sen", "idu-44", contactNumber])
    expect(await ending({ search })).toMatchObject([own]);
  expect(await listWarrantiesEnding(admin, { page: 9 })).toMatchObject({ page: 1, total: 2 });
});

test("a call with no serial takes that of its one appliance, and hides neither of two", async () => {
  const { admin, log, ending } = await aCentre();
  const contactNumber = newPhone();
  await log({ contactNumber, callDate: "2025-04-12", indoorSerial: "IDU-4471" });
  const later = await log({ contactNumber, callDate: "2025-08-01" });
  expect(await ending()).toMatchObject([{ callId: later.id, serial: "IDU-4471" }]);
  expect((await startSale(admin, later)).appliance.indoorSerial).toBe("IDU-4471");

  await deleteCall(admin, later);
  await log({ contactNumber, callDate: "2025-04-12", indoorSerial: "IDU-4472" });
  await log({ contactNumber, purchaseDate: null });
  expect(await ending()).toMatchObject([{ serial: "IDU-4471" }, { serial: "IDU-4472" }]);
});

test("only a standing contract that outlasts the warranty takes it off the list", async () => {
  const { admin, log, ending } = await aCentre();
  const [short, long] = [await log(), await log()];
  await sellContract(admin, await saleValues({ mobile: short.contactNumber, to: "2026-04-10", visits: 0 }));
  const sold = await sellContract(admin, await saleValues({ mobile: long.contactNumber }));
  expect(await ending()).toMatchObject([{ callId: short.id }]);
  await cancelContract(admin, { id: sold.id, reason: "Changed her mind" });
  expect(await ending()).toHaveLength(2);
});

test("the product's months give the day that endOfTerm does, at the ends of months too", async () => {
  const { admin, log, ending } = await aCentre();
  const bought = ["01-28", "01-29", "01-31", "02-01", "02-29", "03-01", "03-31", "04-30"].map(
    (day) => `2024-${day}`,
  );
  for (const purchaseDate of bought) await log({ purchaseDate });
  const id = await masterId("product", "Split AC");
  for (const warrantyMonths of [1, 2, 12, 13]) {
    await updateMaster(admin, { kind: "product", id, warrantyMonths });
    for (const purchaseDate of bought) {
      const to = endOfTerm(purchaseDate, warrantyMonths);
      expect(await ending({ from: to, to })).toContainEqual(expect.objectContaining({ purchaseDate, to }));
    }
  }
  const blank = await refusalOf(updateMaster(admin, { kind: "product", id, warrantyMonths: "" }));
  expect(blank.fields).toHaveProperty("warrantyMonths");

  await mergeMaster(admin, {
    kind: "product",
    id,
    intoId: await masterId("product", "AC", { warrantyMonths: 24 }),
  });
  expect(await ending()).toMatchObject([{ to: "2026-03-30" }, { to: "2026-04-29" }]);
});
