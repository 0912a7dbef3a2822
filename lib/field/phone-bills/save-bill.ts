// What is asked before an estimate or a bill is queued, and the deed that it becomes.

import type { EstimateDeed, InvoiceDeed } from "@/lib/field/job-events/job-event";
import { enqueue, eventOf } from "@/lib/field/phone-queue/enqueue";
import type { KeptList, Queued, Writing } from "@/lib/field/phone-queue/phone-store";
import { slipIn } from "@/lib/field/phone-queue/read-form";
import type { TypedBill } from "@/lib/field/phone-queue/typed";
import type { Line } from "@/lib/money/billing/document";
import { add } from "@/lib/money/billing/tax";
import { firstCoveredCharge } from "@/lib/money/invoices/starting-lines";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { newSaveKey } from "@/lib/values/save-key";
import { type ReadBill, readTyped } from "./read-bill";
import type { Basis } from "./start-bill";
import { standingOf, unsentOn } from "./with-unsent-bills";

/** What the job has already, which he must know before he adds to it. It follows the list as that changes. */
export function warningOf({ kind, job, estimate }: Basis, queue: Queued[]): string | null {
  const open = estimate && !estimate.billed && estimate.state !== "withdrawn" ? estimate : null;
  const total = formatRupees(open?.total ?? "0");
  if (kind === "estimate")
    return open && `This replaces the estimate of ${total}. The customer must approve the new one.`;
  const { billed } = standingOf(job, queue);
  if (billed) return `This job is already billed for ${formatRupees(billed)}, and this is another bill.`;
  return open?.state === "waiting" ? `The customer has not approved the estimate of ${total}.` : null;
}

/** The code of every service begins with 99. */
const isPart = ({ partId, hsn }: Line): boolean => partId !== null || !(hsn ?? "99").startsWith("99");

export function warrantyWords({ job }: Basis, { lines }: ReadBill): string | null {
  const { cover, bills } = job;
  if (!bills.brandPays && !cover) return null;

  const isBorne = (line: Line): boolean =>
    isPart(line) ? bills.brandPays || Boolean(cover?.partsCovered) : Boolean(cover);
  const charged = lines.filter((line) => isBorne(line) && !line.covered && line.description);
  const names = [...new Set(charged.map(({ description }) => description))].join(", ");
  if (cover) {
    const what = `${cover.number} covers labour${cover.partsCovered ? " and parts" : ""}`;
    return `${what}${names && `, but the customer is charged for ${names}`}.`;
  }
  return `This job is in warranty${names ? `, but the customer is charged for ${names}` : ": the brand pays for it"}.`;
}

function unlikeApproved({ estimate, earlier }: Basis, total: Money): string | null {
  const agreed = (estimate?.state === "approved" && !estimate.billed ? estimate : earlier)?.total ?? total;
  if (Number(total) > Number(agreed)) return `The customer approved only ${formatRupees(agreed)}.`;
  return Number(total) < Number(agreed)
    ? `This is less than the approved estimate of ${formatRupees(agreed)}.`
    : null;
}

/** What the job will stand at with this bill, once anything is paid. */
export function paidWords({ job }: Basis, queue: Queued[], total: Money): string | null {
  if (!Number(job.paid)) return null;
  const balance = add([standingOf(job, queue).balance, total]);
  const left = formatRupees(balance.replace("-", ""));
  const outcome = Number(balance) < 0 ? `which is ${left} too much` : `so the balance will be ${left}`;
  return `${formatRupees(job.paid ?? "0")} is already paid, ${outcome}.`;
}

export function doubtsAboutBill(basis: Basis, queue: Queued[], typed: TypedBill, read: ReadBill): string[] {
  const { kind, job, fitted } = basis;
  const texts = [
    ...typed.lines.flatMap(({ price, discount, covered }) => (covered ? [] : [price, discount])),
    typed.visitingCharge,
  ];
  const slips = texts.flatMap((text) => {
    const { amount } = readTyped(text);
    return (amount && slipIn(text, amount)) ?? [];
  });
  if (kind === "estimate") return slips;
  const { total } = read.priced;
  const charged = read.lines[firstCoveredCharge(read.lines, fitted)];
  return [
    ...slips,
    warningOf(basis, queue),
    unlikeApproved(basis, total),
    charged && `If ${charged.description} was the brand's own part, the office will not issue this bill.`,
    warrantyWords(basis, read),
    paidWords(basis, queue, total),
    `A bill of ${formatRupees(total)} to ${read.buyer?.name ?? job.customerName} cannot be changed once it is issued.`,
  ].flatMap((doubt) => doubt || []);
}

export function deedOf(
  { kind, job }: Basis,
  queue: Queued[],
  typed: TypedBill,
  read: ReadBill,
): EstimateDeed | InvoiceDeed {
  const { lines, buyer, priced, visitingCharge } = read;
  const after = unsentOn(job, queue).flatMap(({ key, deed }) =>
    deed.kind === "estimate" || (kind === "bill" && deed.kind === "invoice") ? key : [],
  );
  const seenVersion = job.bills.estimate?.version ?? 0;
  const drawn = {
    lines,
    buyer,
    after,
    seenVersion,
    shown: priced.total,
    pricesIncludeTax: typed.pricesIncludeTax,
  };
  return kind === "bill"
    ? { ...drawn, kind: "invoice", seenInvoices: job.bills.invoices.length }
    : { ...drawn, kind, visitingCharge };
}

/** Takes it out of the job's form, and with a deed queues it. Its key makes a second save, from any tab, the same one. */
export async function closeBill(
  tx: Writing,
  list: KeptList,
  { kind, job }: Basis,
  saved?: { key: string; deed: EstimateDeed | InvoiceDeed },
): Promise<void> {
  if (saved) await enqueue(tx, [{ ...eventOf(list, job, saved.deed), key: saved.key }]);
  const forms = tx.objectStore("forms");
  const form = await forms.get([list.engineer.id, job.id]);
  if (form) await forms.put({ ...form, [kind]: undefined, revision: newSaveKey() });
}
