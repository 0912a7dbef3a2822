import { isRefusal } from "@/lib/platform/access/refusal";
import { describeError } from "@/lib/platform/log/describe-error";
import { type Asked, newReading, type Reply } from "./reading";

// This file runs as dist/import-reader.mjs, in a process of its own. It ends when its parent does.
const reading = newReading();

async function answer({ step, input }: Asked): Promise<Reply> {
  try {
    return { result: await reading[step](input as never) };
  } catch (error) {
    return isRefusal(error) ? { problem: error.problem } : { fault: describeError(error) };
  }
}

process.on("message", async (asked: Asked) => process.send?.(await answer(asked)));
