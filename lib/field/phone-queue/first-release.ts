// What the first release left on a phone: a list of jobs, and at most one draft for each job.

import { openDB } from "idb";
import type { Job, JobField, JobList } from "@/lib/field/engineer-jobs/job";
import { type Deed, labelOf, type ReportTexts } from "@/lib/field/job-events/job-event";
import { evaluateMoney } from "@/lib/values/money";
import { newSaveKey } from "@/lib/values/save-key";
import { enqueue } from "./enqueue";
import { FIRST_RELEASE_LIST, type KeptList, type Queued, write } from "./phone-store";
import { slipIn } from "./read-form";
import { NOTHING_TYPED, type TypedPayment } from "./typed";

type Texts = Partial<Record<JobField, string>>;

type DraftKey = [engineerId: number, callId: number];

type Draft = {
  job: Job;
  changes: Texts;
  loaded: Texts;
  photos: { file: File; storedId?: string }[];
  payments?: TypedPayment[];
  /** Given here, before anything is queued, so that two tabs or a crash queue it once. */
  key?: string;
};

function reportOf({ jobStatusId: _, collected: __, ...texts }: Texts): ReportTexts {
  return texts;
}

function deedsOf({ changes, loaded }: Draft, amount: string | null, list: JobList | null): Deed[] {
  const report = reportOf(changes);
  const jobStatusId = Number(changes.jobStatusId);
  const name = list?.statuses.find(({ id }) => id === jobStatusId)?.name ?? "another status";
  return [
    ...(Object.keys(report).length > 0
      ? [{ kind: "report", changes: report, loaded: reportOf(loaded) } as const]
      : []),
    ...(amount ? [{ kind: "total", amount } as const] : []),
    ...(jobStatusId ? [{ kind: "status", jobStatusId, name } as const] : []),
  ];
}

/** The draft has no time, so it counts from now. A doubtful amount goes back into the job's form. */
async function queueDraft(
  [engineerId, callId]: DraftKey,
  draft: Draft,
  list: KeptList | null,
): Promise<void> {
  const typed = draft.changes.collected;
  const read = typed === undefined ? null : evaluateMoney(typed.trim() || 0);
  const amount = read && "amount" in read && !slipIn(typed || "0", read.amount) ? read.amount : null;
  const unread: TypedPayment[] = typed && !amount ? [{ amount: typed, method: "cash", reference: "" }] : [];
  const payments = [...unread, ...(draft.payments ?? [])];

  const time = { clock: Date.now(), skew: list?.skew ?? 0, seen: 0 };
  const eventOf = (deed: Deed, name: string): Queued => ({
    key: `${draft.key}-${name}`,
    engineerId,
    callId,
    label: labelOf(draft.job),
    visitId: null,
    time,
    deed,
  });
  const photos = await Promise.all(
    draft.photos.map(async ({ file, storedId }, index) => ({
      event: eventOf({ kind: "photo", fileId: storedId }, `photo-${index}`),
      file: { name: file.name, type: file.type, bytes: await file.arrayBuffer() },
    })),
  );
  await write(async (tx) => {
    await enqueue(tx, [
      ...deedsOf(draft, amount, list).map((deed) => eventOf(deed, deed.kind)),
      ...photos.map(({ event }) => event),
    ]);
    for (const { event, file } of photos) await tx.objectStore("files").put(file, event.key);
    if (payments.length > 0)
      await tx
        .objectStore("forms")
        .put({ ...NOTHING_TYPED, payments, engineerId, job: upgradedJob(draft.job), revision: newSaveKey() });
  });
}

function upgradedJob(job: Job): Job {
  const state = job.closed ? "done" : "planned";
  const visit = { id: null, slot: null, state, onTheWayAt: null, reachedAt: null, ownStepAt: null } as const;
  return { ...job, paid: job.collected, payments: [], requires: [], visit };
}

function upgraded(old: JobList): KeptList {
  return {
    ...old,
    skew: 0,
    engineer: { ...old.engineer, formerIds: [] },
    jobs: old.jobs.map(upgradedJob),
    statuses: old.statuses.map((status) => ({
      ...status,
      meaning: null,
      outcome: status.closesCall ? (/cancel/i.test(status.name) ? "cancelled" : "finished") : "open",
    })),
    byMethod: { cash: old.collectedToday, other: "0.00" },
    account: { holds: old.collectedToday, toConfirm: "0.00", handedIn: [] },
    withOffice: [],
    arrived: [],
  };
}

export async function takeOverFirstRelease(): Promise<void> {
  const stored = localStorage.getItem(FIRST_RELEASE_LIST);
  const list = stored ? upgraded(JSON.parse(stored)) : null;
  if (list)
    await write(
      async (tx) => (await tx.objectStore("lists").count()) || tx.objectStore("lists").put(list, "list"),
    );

  const db = await openDB("callbook-engineer", 1, { upgrade: (fresh) => fresh.createObjectStore("drafts") });
  for (const owner of (await db.getAllKeys("drafts")) as DraftKey[]) {
    const { store, done } = db.transaction("drafts", "readwrite");
    const found: Draft | undefined = await store.get(owner);
    const draft = found && { key: newSaveKey(), ...found };
    await Promise.all([draft && store.put(draft, owner), done]);
    if (draft) await queueDraft(owner, draft, list);
    await db.delete("drafts", owner);
  }
  db.close();
  localStorage.removeItem(FIRST_RELEASE_LIST);
}
