import { expect, test } from "vitest";
import { DUTIES } from "@/lib/platform/access/duties";
import { isRefusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { deleteCall } from "@/lib/service/calls/bin";
import { CALL_FIELDS, CHARGE_FIELDS } from "@/lib/service/calls/fields";
import { updateCall } from "@/lib/service/calls/update-call";
import { requestApi } from "@/lib/testing/api";
import { withDatabase } from "@/lib/testing/database";
import { storedCall } from "@/lib/testing/doors";
import { csvOf } from "@/lib/testing/import-files";
import { OPERATIONS } from "@/lib/testing/operations";
import { confirmFile, previewFile } from "@/lib/testing/previews";
import { anActor } from "@/lib/testing/records";
import { previewUndo, undoImport } from "@/lib/transfer/imports/history/undo-import";
import { ENDPOINTS } from "./endpoints";

withDatabase();

/** Every charge is this. The pattern also finds Amount Received, which differs from it by a little. */
const CHARGE = "7391500";
const FIGURE = /73,?9[01],?\d{3}/;
const CHARGES = Object.fromEntries(CHARGE_FIELDS.map((field) => [CALL_FIELDS[field].label, CHARGE]));

async function aPricedCentre() {
  const admin = await anActor("admin");
  const engineer = await anActor("engineer", { name: "Ravi Das" });
  const job = { Engineer: "Ravi Das", "Call Date": today(), "Receive from Engineer": "500", ...CHARGES };
  const finished = { ...job, Status: "Closed", "GD Date": today() };
  await confirmFile(
    admin,
    csvOf(finished, { ...job, "Call Number": "A-2" }, { ...job, "Call Number": "A-3" }),
  );
  const call = await storedCall("A-1");
  const changes = { serviceCharge: "7391600", remarks: "Gas filled", collected: "600" };
  await updateCall(admin, { id: call.id, changes });
  await deleteCall(admin, await storedCall("A-3"));
  return { call, engineer };
}

/** What every read, a save, a conflict and an import tell this actor, by where it came from. */
async function everythingSeenBy(actor, { call, engineer }) {
  const seen = {};
  const keep = async (name, reply) => {
    seen[name] = JSON.stringify(
      await reply.catch((error) => (isRefusal(error) ? error.problem : Promise.reject(error))),
    );
  };
  const day = today();
  // An input keeps only the keys that it knows, so one object serves them all.
  const anyInput = {
    ...{
      id: call.id,
      callId: call.id,
      engineerId: engineer.id,
      brandId: call.brandId,
      productId: call.productId,
    },
    ...{
      contactNumber: call.contactNumber,
      mobile: call.contactNumber,
      callDate: day,
      day,
      from: day,
      to: day,
    },
  };
  for (const [name, operation] of OPERATIONS.filter(([, { kind }]) => kind === "query")) {
    await keep(name, operation(actor, anyInput));
  }
  for (const { path } of ENDPOINTS.filter(({ method }) => method === "GET")) {
    const reply = await requestApi(actor, `GET ${path.replace(/\{\w+\}/g, call.id)}`);
    seen[`GET ${path}`] = await reply.text();
  }

  await keep("a save", updateCall(actor, { id: call.id, changes: { route: `Route ${actor.id}` } }));
  const stale = {
    changes: { remarks: "Leak", serviceCharge: null },
    loaded: { remarks: "Old", serviceCharge: "1" },
  };
  await keep("a conflict", updateCall(actor, { id: call.id, ...stale }));
  const other = Object.fromEntries(Object.keys(CHARGES).map((label) => [label, "1"]));
  const file = csvOf(
    ...["A-1", "A-2", "A-3"].map((number) => ({ "Call Number": number, Parts: `Fan ${actor.id}`, ...other })),
  );
  const { preview, confirm } = await previewFile(actor, file, { mode: { update: true, reopen: true } });
  seen["a preview"] = JSON.stringify(preview);
  const result = await confirm();
  seen["a result"] = JSON.stringify(result);
  await keep("an undo's preview", previewUndo(actor, result));
  await keep("an undo", undoImport(actor, result));
  return seen;
}

const holdingFigure = (seen) => Object.keys(seen).filter((name) => FIGURE.test(seen[name]));

test("nothing that a team leader without accounts can obtain holds a Part II figure", async () => {
  const centre = await aPricedCentre();
  const leader = await anActor("teamLeader", { duties: DUTIES.filter((duty) => duty !== "accounts") });
  const seen = await everythingSeenBy(leader, centre);
  expect(holdingFigure(seen)).toEqual([]);
  expect(seen.viewCall).toContain("Gas filled");

  // The same search finds them for one who has it.
  const accountant = await anActor("teamLeader", { duties: [...DUTIES] });
  expect(holdingFigure(await everythingSeenBy(accountant, centre))).toEqual(
    expect.arrayContaining([
      "listCalls",
      "viewCall",
      "GET calldetails/export",
      "a save",
      "a conflict",
      "a preview",
    ]),
  );
});
