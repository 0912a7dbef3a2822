import { errorCode } from "@/db/errors";
import { describeError } from "@/lib/log/describe-error";
import { log } from "@/lib/log/log";
import { isRefusal, type Problem } from "./refusal";

const UNREACHABLE =
  /^(08|57P0|53300|ECONN|EPIPE|ETIMEDOUT|E(HOST|NET)(UNREACH|DOWN)|ENOTFOUND|EAI_AGAIN|CONNECT)/;
const DISK_FULL = /^(53100|ENOSPC|EDQUOT)$/;
const LOST_RACE = /^(40001|40P01)$/;

/** Says what went wrong in the user's terms. Faults are logged without their text, which may quote a customer. */
export function describeFailure(error: unknown): Problem {
  if (isRefusal(error)) return error.problem;
  const code = errorCode(error) ?? "";
  log("error", "fault", describeError(error));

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
