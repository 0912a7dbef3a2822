import fc from "fast-check";
import { expect, test } from "vitest";
import { dispatchCalls } from "@/lib/service/calls/dispatch";
import { updateCall } from "@/lib/service/calls/update-call";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { resetDatabase, withDatabase } from "@/lib/testing/database";
import { storedCall } from "@/lib/testing/doors";
import { csvOf } from "@/lib/testing/import-files";
import { stageFile } from "@/lib/testing/previews";
import { anActor, masterId } from "@/lib/testing/records";
import { commitImport } from "../commit";
import { undoImport } from "../history/undo-import";

withDatabase();

// DUMP_RUNS=300 searches further.
const RUNS = Number(process.env.DUMP_RUNS ?? 10);
const NUMBERS = ["P-0", "P-1"];
const CLOSED_ON = "2026-03-04";
const CLOSING = ["Job Done", "Closed"];

const some = fc.constantFrom;
const which = fc.nat(NUMBERS.length - 1);
const portalEdit = fc.oneof(
  fc.record({ Address: some("1 First Road", "2 Second Road", "3 Third Road") }),
  fc.record({ Product: some("Chimney", "Hob", "Oven") }),
  fc.record({ Status: some("Open", "Waiting", "Part Pending") }),
  fc.record({ Status: some(...CLOSING), Collected: some("", "450", "600") }),
);
const staffEdit = fc.oneof(
  fc.record({ address: some("1 First Road", "Typed") }),
  fc.record({ productId: some("Chimney", "Toaster") }),
  fc.record({ collected: some("450.00", "500.00") }),
  fc.record({ jobStatusId: some("Open", "Part Pending", "Customer Away", "Closed", "Cancelled") }),
);
const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ dump: fc.array(fc.tuple(which, portalEdit), { maxLength: 3 }) }) },
  { weight: 4, arbitrary: fc.record({ staff: staffEdit, call: which }) },
  fc.record({ dispatch: some("engineer", "Part Pending", "Customer Away"), call: which }),
  fc.record({ merge: some(["product", "Hob", "Chimney"], ["jobStatus", "Job Done", "Closed"]) }),
  fc.constant({ undo: true }),
);

/** A portal and a centre, with a record of what staff typed that is kept apart from the code under test. */
async function newCentre() {
  await resetDatabase();
  const [admin, raju] = [await anActor("admin"), await anActor("engineer")];
  const ids = {};
  for (const name of ["Chimney", "Hob", "Oven", "Toaster"]) ids[name] = await masterId("product", name);
  await masterId("jobStatus", "Job Done", { outcome: "finished", closesCall: true });
  for (const name of [
    "Open",
    "Engineer Assigned",
    "Part Pending",
    "Waiting",
    "Customer Away",
    "Cancelled",
    ...CLOSING,
  ]) {
    ids[name] = await masterId("jobStatus", name);
  }
  const portal = NUMBERS.map((number, at) => ({
    ...{ "Call Number": number, Mobile: `900000000${at}`, Address: "1 First Road" },
    ...{ Product: "Hob", Status: "Open", Collected: "" },
  }));
  return { admin, raju, ids, portal, typed: NUMBERS.map(() => ({})), imports: [] };
}

const readCalls = () => Promise.all(NUMBERS.map(storedCall));

async function send({ admin, portal, imports }) {
  const rows = portal.map((row) => ({ ...row, "GD Date": CLOSING.includes(row.Status) ? CLOSED_ON : "" }));
  const { staged } = await stageFile(admin, csvOf(...rows), { mode: { update: true } });
  const report = await commitImport(admin, staged);
  imports.push(report.id);
  return report;
}

function checkClosure({ ids }, { row, before, after, typed, listed }) {
  if (!CLOSING.includes(row.Status)) {
    if (before.closed || [ids["Engineer Assigned"], ids["Part Pending"]].includes(before.jobStatusId)) {
      expect(after.jobStatusId, "an open status undid work").toBe(before.jobStatusId);
    }
  } else if (!after.closed) {
    expect(listed("jobStatusId"), "a closing was missed").toBe(true);
    expect(typed.jobStatusId ?? typed.collected ?? typed.reopened, "held back for nobody").toBeDefined();
    expect(after).toMatchObject({ gdDate: before.gdDate, collected: before.collected });
  } else if (!before.closed) {
    expect(after.gdDate).toBe(CLOSED_ON);
    if (row.Collected && !typed.collected) expect(Number(after.collected)).toBe(Number(row.Collected));
  }
}

async function dump(centre, edits) {
  const { ids, portal } = centre;
  const yesterday = structuredClone(portal);
  for (const [at, edit] of edits) Object.assign(portal[at], edit);
  const earlier = await readCalls();
  const { changes } = await send(centre);
  const now = await readCalls();
  for (const [at, row] of portal.entries()) {
    const [before, after, typed] = [earlier[at], now[at], centre.typed[at]];
    const listed = (field) => changes.some((one) => one.line === at + 2 && one.field === field && one.held);
    const { reopened: _, ...kept } = typed;
    expect(after, "a staff edit was lost").toMatchObject(kept);
    for (const [field, heading, value] of [
      ["address", "Address", (text) => text],
      ["productId", "Product", (name) => ids[name]],
    ]) {
      const isBehind = before.closed && !CLOSING.includes(row.Status) && listed(field);
      if (after[field] === value(row[heading]) || isBehind) continue;
      expect(typed, "a portal's change was missed").toHaveProperty(field);
      if (value(row[heading]) !== value(yesterday[at][heading]) && !centre.undid)
        expect(listed(field)).toBe(true);
    }
    checkClosure(centre, { row, before, after, typed, listed });
  }
  centre.undid = false;
  expect((await send(centre)).counts).toMatchObject({ created: 0, updated: 0 });
  expect(await readCalls(), "the same dump changed something").toEqual(now);
}

async function staff({ admin, ids, typed }, at, edit) {
  const [[field, given]] = Object.entries(edit);
  const [before, value] = [await storedCall(NUMBERS[at]), ids[given] ?? given];
  if (before[field] === value) return;
  await updateCall(admin, { id: before.id, changes: { [field]: value } });
  typed[at][field] = value;
  if (field !== "jobStatusId") return;
  if (before.closed || ["Closed", "Cancelled"].includes(given)) typed[at].reopened = true;
  // The portal may move an Open call on, and close one that waits for a part.
  if (["Open", "Part Pending"].includes(given)) delete typed[at].jobStatusId;
}

async function dispatch({ admin, raju, ids, typed }, at, what) {
  const before = await storedCall(NUMBERS[at]);
  if (before.closed) return;
  const changes = what === "engineer" ? { engineerId: raju.id } : { jobStatusId: ids[what] };
  await dispatchCalls(admin, { selection: [before], changes });
  if ((await storedCall(NUMBERS[at])).jobStatusId !== before.jobStatusId) delete typed[at].jobStatusId;
}

async function merge({ admin, ids }, [kind, name, into]) {
  if (ids[name] === ids[into]) return;
  await mergeMaster(admin, { kind, id: ids[name], intoId: ids[into] });
  ids[name] = ids[into];
}

/** Takes back the latest dump and its repeat, but not the first. */
async function undo(centre) {
  if (centre.imports.length === 1) return;
  for (const id of centre.imports.splice(-2).reverse()) await undoImport(centre.admin, { id });
  centre.undid = true;
}

test(
  "dumps among edits, dispatches, merges and undos lose no edit, miss no closing and repeat harmlessly",
  async () => {
    const story = fc.array(step, { minLength: 8, maxLength: 14 });
    await fc.assert(
      fc.asyncProperty(story, async (steps) => {
        const centre = await newCentre();
        await send(centre);
        for (const one of [...steps, { dump: [] }]) {
          if (one.dump) await dump(centre, one.dump);
          if (one.staff) await staff(centre, one.call, one.staff);
          if (one.dispatch) await dispatch(centre, one.call, one.dispatch);
          if (one.merge) await merge(centre, one.merge);
          if (one.undo) await undo(centre);
        }
      }),
      { seed: 20_260_420, numRuns: RUNS, endOnFailure: true },
    );
  },
  60_000 + RUNS * 6000,
);
