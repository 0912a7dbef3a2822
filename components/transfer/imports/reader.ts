import type { JobReply, Jobs } from "./reader.worker";

export type Reader = {
  ask: <Job extends keyof Jobs>(job: Job, input: Parameters<Jobs[Job]>[0]) => ReturnType<Jobs[Job]>;
  close: () => void;
};

/** Holds the file off the main thread, so that the page stays alive and Cancel can stop a long read. */
export function startReader(): Reader {
  const worker = new Worker(new URL("./reader.worker.ts", import.meta.url), { type: "module" });

  function ask(job: keyof Jobs, input: unknown): Promise<unknown> {
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve, reject) => {
      port1.onmessage = ({ data }: MessageEvent<JobReply>) =>
        "result" in data ? resolve(data.result) : reject(new Error(data.cause));
      worker.onerror = () =>
        reject(new Error("The browser could not read the file. Reload the page, then try again."));
      worker.postMessage({ job, input }, [port2]);
    }).finally(() => port1.close());
  }

  return { ask: ask as Reader["ask"], close: () => worker.terminate() };
}
