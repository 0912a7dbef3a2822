import { readBill } from "@/lib/field/phone-bills/read-bill";
import { deedOf } from "@/lib/field/phone-bills/save-bill";
import { startBill, typedLine } from "@/lib/field/phone-bills/start-bill";
import { unbilledParts } from "@/lib/field/phone-bills/unbilled-parts";
import { earlierOf, estimateOf } from "@/lib/field/phone-bills/with-unsent-bills";
import { labourLine } from "@/lib/money/billing/document";

/** The form of an estimate or a bill on a phone of `aPhone`. With a price, it has one line of labour. */
export function formOn({ list, events }, call, kind, price = undefined, more = {}, parts = []) {
  const { terms } = list.billing;
  const job = list.jobs.find(({ id }) => id === call.id);
  const fitted = unbilledParts(job, events, (id) => parts.find((part) => part.id === id));
  const basis = {
    kind,
    terms,
    job,
    fitted,
    estimate: estimateOf(job, events),
    earlier: earlierOf(job, events),
  };
  const lines = price && [{ ...typedLine(labourLine(terms, "Repair labour"), "one"), price: String(price) }];
  const typed = { ...startBill(basis, "key"), ...(lines && { lines }), ...more };
  const read = readBill(basis, typed);
  return { basis, typed, read, deed: deedOf(basis, events, typed, read) };
}

/** Saves that form. */
export const draw = (phone, call, ...form) => phone.enter(call, [formOn(phone, call, ...form).deed]);

/** Records the answer to the estimate that the phone shows. */
export function answer(phone, call, state) {
  const { id, state: was, total } = formOn(phone, call, "bill").basis.estimate;
  return phone.enter(call, [{ kind: "answer", estimate: id, state, was, shown: total }]);
}
