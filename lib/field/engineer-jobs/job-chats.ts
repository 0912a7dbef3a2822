import type { Db } from "@/db/connection";
import type { Job } from "./job";

/** By each call's id. Messaging builds on the phone, so it hands this in. */
export type ChatReader = (db: Db, callIds: number[]) => Promise<Map<number, Job["chats"]>>;

let readChats: ChatReader = async () => new Map();

export function setChatReader(reader: ChatReader): void {
  readChats = reader;
}

export async function withChats(db: Db, jobs: Job[]): Promise<Job[]> {
  const chats = await readChats(
    db,
    jobs.map(({ id }) => id),
  );
  return jobs.map((job) => (chats.has(job.id) ? { ...job, chats: chats.get(job.id) } : job));
}
