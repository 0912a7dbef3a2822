import { listWaitingAsks } from "@/lib/care/asks/select-asks";
import { type Choice, listCallChoices } from "@/lib/directory/masters/call-choices";
import type { SignedIn } from "@/lib/platform/access/actor";
import { isRefusal } from "@/lib/platform/access/refusal";
import { nextCallNumber } from "@/lib/service/calls/next-call-number";
import { getRequest } from "@/lib/service/requests/list-requests";
import { type CallRequest, NO_SUCH_REQUEST } from "@/lib/service/requests/request";
import type { FormValues } from "./form-values";

/** A request on its way to becoming a call. `obstacle` says why it no longer can. */
export type Conversion = {
  id: string;
  asksToCancel?: boolean;

  prefill: Partial<Record<keyof FormValues, string | number | null>>;
  obstacle: { message: string; call: CallRequest["call"] } | null;
};

const ifActive = (choices: Choice[], id: number | null): number | null =>
  choices.find((choice) => choice.id === id && choice.active)?.id ?? null;

/** A request that has gone still gets its form, which may hold unsaved input from before. */
export async function startConversion(actor: SignedIn, id: string): Promise<Conversion> {
  const request = await getRequest(actor, { id }).catch((error: unknown) => {
    if (isRefusal(error) && ["notFound", "invalid"].includes(error.problem.kind)) return null;
    throw error;
  });
  if (!request) return { id, prefill: {}, obstacle: { message: NO_SUCH_REQUEST, call: null } };
  const { status, call, address, pincode } = request;
  const pending = status === "Pending";
  const choices = await listCallChoices(actor, {});
  const ask = (await listWaitingAsks(actor, {})).find(({ requestId }) => requestId === request.id);
  return {
    id,
    asksToCancel: ask?.kind === "cancel",
    prefill: {
      brandId: ifActive(choices.brand, request.brandId),
      productId: ifActive(choices.product, request.productId),
      callNumber: pending ? await nextCallNumber(actor, {}) : null,
      customerName: request.name,
      contactNumber: request.mobile,
      address:
        pincode && !address?.includes(pincode) ? [address, pincode].filter(Boolean).join(", ") : address,
      pincode,
      route: request.area,
      serviceTypeId: request.serviceTypeId,
      visitDate: ask?.day ?? request.preferredDate,
      remarks: request.remarks,
    },
    obstacle: pending
      ? null
      : { message: `This call request has already been ${status.toLowerCase()}.`, call },
  };
}
