import type { MediaFile } from "@/lib/service/media/media-file";
import type { RequestDecided } from "@/lib/service/requests/request";
import type { Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import type { CallField, FieldsWhere, MasterField, PartTwoField } from "./fields";

type ValueOf<F extends CallField> =
  F extends FieldsWhere<{ kind: "master" | "count" }>
    ? number
    : F extends FieldsWhere<{ kind: "money" }>
      ? Money
      : F extends FieldsWhere<{ kind: "day" }>
        ? Day
        : string;

export type CallValues = {
  [F in CallField]: F extends FieldsWhere<{ required: true }> ? ValueOf<F> : ValueOf<F> | null;
};

export type ActualKind = "amount" | "code";

export type FieldValue = CallValues[CallField];

/** A call as one actor may see it. The Part II keys are absent for all but admins. */
export type Call = Omit<CallValues, PartTwoField> &
  Partial<Pick<CallValues, PartTwoField>> & {
    id: number;
    version: number;
    closed: boolean;
    inBin: boolean;
    /** Only the list marks repeat repairs. */
    repeat?: true;
    media: MediaFile[];
    teamLeaderId: number | null;
    teamLeaderName: string | null;
    /** For outsiders: never with the mobile that tells namesakes apart in `names`. */
    engineerName: string | null;
    /** What Actual Receive is. Null when it is empty, or a number that was not said to be either and is not cash. */
    actualKind: ActualKind | null;
    /** Collected and not yet handed in. Only for those who keep the cash. */
    held?: { amount: Money; by: string | null } | null;
    /** The name behind each master id, such as `names.brandId`. */
    names: Record<MasterField, string | null>;
  };

/** One field that someone else changed after the form was loaded. */
export type FieldConflict = { field: CallField; theirs: FieldValue; theirsName: string | null };

/** The `detail` of a refused save. */
export type SaveRefusalDetail =
  | { reason: "callNumberTaken"; callId: number; inBin: boolean }
  | { reason: "repeatMobile"; callId: number; callNumber: string | null }
  | RequestDecided
  | { reason: "editedMeanwhile"; conflicts: FieldConflict[]; editor: string };

/** What dispatch may change of a call, as someone saw it. */
export type SeenCall = Pick<Call, "id" | "engineerId" | "jobStatusId" | "visitDate">;

/** A selected call that someone has changed since. A refused dispatch lists them in its `detail`. */
export type MovedCall = {
  now: SeenCall;
  label: string;
  engineer: string | null;
  status: string | null;
  editor: string | null;
};
