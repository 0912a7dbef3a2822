import type { PartDeed } from "@/lib/field/job-events/job-event";
import type { LateLine, LateWork } from "@/lib/field/late-work/late-work";
import { describeQuantity } from "@/lib/stock/catalogue/part";

function fitNote({ reason, counted }: LateLine): string {
  if (counted) return "It counts: the part is on the call, and out of his stock.";
  if (reason === "alike") return "The office had recorded this meanwhile, so it was not counted again.";
  return "It is not counted, since the catalogue no longer has that part or quantity. Record it on the call.";
}

/** What he said of a part, and what has come of it. */
export function partWords(
  deed: PartDeed,
  line: LateLine,
  call: LateWork["call"],
): { said: string; note: string } {
  const what = describeQuantity(deed.name, deed.quantity, deed.unit);
  switch (deed.kind) {
    case "askPart":
      return {
        said: `Asked for ${what}`,
        note:
          call && !call.closed && !call.inBin
            ? "The store does not have this request. Taking his report raises it, and makes the call Part Pending."
            : "The store does not have this request, since only an open call can wait for a part.",
      };
    case "dropPart":
      return {
        said: `Says that ${what} is not needed`,
        note: call ? "The request stands. If he is right, open the call and mark it as not needed." : "",
      };
    case "fitPart":
      return {
        said: `Fitted ${what}`,
        note: call
          ? fitNote(line)
          : "It is not counted, so his stock still has it. Correct that with a count.",
      };
    case "unfitPart":
      return {
        said: `Says that ${what} was not fitted after all`,
        note: line.counted
          ? "It no longer counts."
          : call
            ? "It still counts. If he is right, reverse the fit."
            : "",
      };
  }
}
