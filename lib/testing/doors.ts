import { eq } from "drizzle-orm";
import { calls } from "@/db/schema/calls";
import { JOB_FIELDS } from "@/lib/field/engineer-jobs/job";
import { saveJob } from "@/lib/field/engineer-jobs/save-job";
import { createCall } from "@/lib/service/calls/create-call";
import { dispatchCalls } from "@/lib/service/calls/dispatch";
import { CALL_FIELDS } from "@/lib/service/calls/fields";
import { updateCall } from "@/lib/service/calls/update-call";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { commitImport } from "@/lib/transfer/imports/commit";
import { stagePiece, startImport } from "@/lib/transfer/imports/staging";
import { api } from "./api";
import { testDb } from "./database";
import { csvOf, prepareFile } from "./import-files";

// Every way in which a call can be changed or added. A door takes `{ admin, call, sent, nameOf }`, where `sent`
// holds the changed values and some that are only sent back, as a sheet or a script would send them.

const only =
  (...fields) =>
  (changes) =>
    Object.keys(changes).every((field) => fields.includes(field));

const keyed = (by, { sent, nameOf }) =>
  Object.fromEntries(
    Object.entries(sent).map(([field, value]) => [CALL_FIELDS[field][by], nameOf(field, value)]),
  );

async function importRow(sending) {
  const { admin, call } = sending;
  const { label } = CALL_FIELDS.jobStatusId;
  const { [label]: Status, ...row } = keyed("label", sending);
  const file = csvOf({ "Call Number": call.callNumber, Mobile: call.contactNumber, Status, ...row });
  const { plan, rowCount, pieces } = await prepareFile(file);
  const { id } = await startImport(admin, { fileName: file.name, plan, rowCount });
  await stagePiece(admin, { id, number: 0, rows: pieces[0] });
  const mode = { update: true, reopen: true, overwrite: true };
  return commitImport(admin, { id, pieces: 1, mode, accepted: [{ line: 2 }] });
}

async function sendToApi(sending, line, others = {}) {
  const sent = { ...others, ...keyed("apiName", sending), engineer: sending.sent.engineerId };
  const { status, body } = await api(sending.admin, line, sent);
  if (status >= 300) throw new Error(JSON.stringify(body));
}

const pick = (values, fields) => Object.fromEntries(fields.map((field) => [field, values[field]]));

export const CHANGING_DOORS = {
  form: {
    takes: () => true,
    send: ({ admin, call, sent }) => updateCall(admin, { id: call.id, changes: sent }),
  },
  API: {
    takes: () => true,
    send: (sending) => sendToApi(sending, `PUT calldetails/update/${sending.call.id}`),
  },
  dispatch: {
    takes: only("engineerId", "jobStatusId"),
    send: ({ admin, call, sent }) =>
      dispatchCalls(admin, {
        selection: [call],
        changes: pick(sent, ["engineerId", "jobStatusId"]),
      }),
  },
  phone: {
    takes: only(...JOB_FIELDS),
    send: ({ call, sent }) =>
      saveJob(
        { role: "engineer", id: call.engineerId, name: "Raju", mustChangePassword: false },
        { id: call.id, changes: pick(sent, ["jobStatusId"]) },
      ),
  },
  // An empty cell leaves a field alone, so a file cannot empty one.
  import: { takes: (changes) => !Object.values(changes).includes(null), send: importRow },
  merge: {
    takes: (changes, was) =>
      only("jobStatusId")(changes) && !/^(Open|Engineer Assigned)$/.test(was.jobStatusId),
    send: ({ admin, call, sent }) =>
      mergeMaster(admin, { kind: "jobStatus", id: call.jobStatusId, intoId: sent.jobStatusId }),
  },
};

export const ADDING_DOORS = {
  form: ({ admin, call, sent }) => createCall(admin, { values: { ...call, ...sent } }),
  API: (sending) =>
    sendToApi(sending, "POST calldetails/create", keyed("apiName", { ...sending, sent: sending.call })),
  import: importRow,
};

/** Stores a call past the rules, as an earlier version or an import may have left it. */
export async function storeCall(values) {
  const [call] = await (await testDb()).insert(calls).values(values).returning();
  return call;
}

export async function storedCall(callNumber) {
  const [call] = await (await testDb()).select().from(calls).where(eq(calls.callNumber, callNumber));
  return call;
}
