import { errorCode } from "@/db/errors";
import { describeError } from "@/lib/platform/log/describe-error";
import { log } from "@/lib/platform/log/log";
import { isRefusal, type Problem } from "./refusal";

const UNREACHABLE =
  /^(08|57P0|53300|ECONN|EPIPE|ETIMEDOUT|E(HOST|NET)(UNREACH|DOWN)|ENOTFOUND|EAI_AGAIN|CONNECT)/;
const DISK_FULL = /^(53100|ENOSPC|EDQUOT)$/;
// The last is a reference to something that was deleted after it had been checked.
const LOST_RACE = /^(40001|40P01|23503)$/;

const WAITED_TOO_LONG: Record<string, string> = {
  "55P03":
    "An import or another long change is using these records, so nothing was saved. Try again in a moment.",
  QUEUE_TIMEOUT: "The database is too busy to take this. Try again in a moment.",
  QUERY_TIMEOUT: "The database took too long to answer. Try again in a moment, or with a narrower filter.",
};

/** Says what went wrong in the user's terms. Faults are logged without their text, which may quote a customer. */
export function describeFailure(error: unknown): Problem {
  if (isRefusal(error)) return error.problem;
  const code = errorCode(error) ?? "";
  log("error", "fault", describeError(error));

  const waited = WAITED_TOO_LONG[code];
  if (waited) return { kind: "unavailable", message: waited };
  if (UNREACHABLE.test(code)) {
    return { kind: "unavailable", message: "The database is not answering. Try again in a moment." };
  }
  if (DISK_FULL.test(code)) {
    return { kind: "unavailable", message: "The server's disk is full. Free some space, then try again." };
  }
  if (LOST_RACE.test(code)) {
    return { kind: "conflict", message: "Someone changed the same records at that moment. Try again." };
  }
  return { kind: "fault", message: "Server error" };
}
