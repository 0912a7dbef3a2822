import type { Day } from "@/lib/values/day";

export const REQUEST_STATUSES = ["Pending", "Accepted", "Rejected"] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

export const NO_SUCH_REQUEST = "This call request does not exist. It may have been deleted.";

export type CallRequest = {
  id: number;
  name: string;
  mobile: string;
  address: string | null;
  area: string | null;
  pincode: string | null;
  serviceTypeId: number;
  service: string;
  brandId: number | null;
  brand: string | null;
  productId: number | null;
  product: string | null;
  preferredDate: Day | null;
  preferredSlot: string | null;

  remarks: string | null;
  status: RequestStatus;
  /** The call that it became, unless that was erased. */
  call: { id: number; callNumber: string | null; inBin: boolean } | null;
  createdAt: string;
};

/** The `detail` of a refusal to decide a request that is no longer pending. */
export type RequestDecided = { reason: "requestDecided"; call: CallRequest["call"] };
