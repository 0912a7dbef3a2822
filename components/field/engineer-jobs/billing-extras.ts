// What only a centre that bills needs, kept out of the first load.

export { BillButtons } from "@/components/field/phone-bills/bill-buttons";
export { BillForm } from "@/components/field/phone-bills/bill-form";
export { JobBills } from "@/components/field/phone-bills/job-bills";
