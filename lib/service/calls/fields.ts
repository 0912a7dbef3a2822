import type { MasterKind } from "@/lib/directory/masters/master";
import { LONG_TEXT, SHORT_TEXT } from "@/lib/values/text";

export type FieldInfo = {
  label: string;
  /** The field's name in the HTTP API. */
  apiName: string;
  required?: true;
  /** Only admins may see or set it. */
  partTwo?: true;
  /** Worked out by the database; a value sent for it is ignored. */
  computed?: true;
} & (
  | { kind: "text"; maxLength: number }
  | { kind: "master"; master: MasterKind }
  | { kind: "day" | "instant" | "phone" | "pincode" | "money" | "count" }
);

const shortText = { kind: "text", maxLength: SHORT_TEXT } as const;
const longText = { kind: "text", maxLength: LONG_TEXT } as const;
const partTwoMoney = { kind: "money", partTwo: true } as const;
const requiredMaster = { kind: "master", required: true } as const;

/** Every field of a call, in the order of the form. Keys are the column names in camel case. */
export const CALL_FIELDS = {
  callDate: { label: "Call Date", apiName: "callDate", kind: "day", required: true },
  visitDate: { label: "Visit Date", apiName: "visitdate", kind: "day" },
  callNumber: { label: "Call Number", apiName: "callNumber", ...shortText },
  brandId: { label: "Brand Name", apiName: "brandName", ...requiredMaster, master: "brand" },
  customerName: { label: "Customer Name", apiName: "customerName", ...shortText, required: true },
  address: { label: "Address", apiName: "address", ...longText },
  route: { label: "Route", apiName: "route", ...shortText },
  contactNumber: { label: "Contact Number", apiName: "contactNumber", kind: "phone", required: true },
  whatsappNumber: { label: "WhatsApp Number", apiName: "whatsappNumber", kind: "phone" },
  engineerId: { label: "Engineer", apiName: "engineer", kind: "master", master: "engineer" },
  productId: { label: "Product Name", apiName: "productsName", ...requiredMaster, master: "product" },
  warrantyId: { label: "Warranty Terms", apiName: "warrantyTerms", ...requiredMaster, master: "warranty" },
  tat: { label: "TAT", apiName: "TAT", kind: "count" },
  serviceTypeId: { label: "Service Type", apiName: "serviceType", ...requiredMaster, master: "serviceType" },
  remarks: { label: "Remarks", apiName: "remarks", ...longText },
  parts: { label: "Parts", apiName: "parts", ...longText },
  jobStatusId: { label: "Job Status", apiName: "jobStatus", ...requiredMaster, master: "jobStatus" },
  modelNumber: { label: "Model Number", apiName: "modelNumber", ...shortText },
  indoorSerial: { label: "IDU Serial No", apiName: "iduser", ...shortText },
  outdoorSerial: { label: "ODU Serial No", apiName: "oduser", ...shortText },
  actualReceive: { label: "Actual Receive", apiName: "closerCode", ...shortText },
  purchaseDate: { label: "Date of Purchase", apiName: "dateofPurchase", kind: "day" },
  followUpDate: { label: "Follow-up Date", apiName: "followupdate", kind: "day" },
  gdDate: { label: "GD Date", apiName: "gddate", kind: "day" },
  collected: { label: "Receive from Engineer", apiName: "receivefromEngineer", kind: "money" },
  commissionOw: { label: "Commission OW", apiName: "commissionow", ...partTwoMoney },
  amountReceived: { label: "Amount Received", apiName: "amountReceived", ...partTwoMoney, computed: true },
  serviceCharge: { label: "Service Charge", apiName: "serviceChange", ...partTwoMoney },
  incentive: { label: "Incentive", apiName: "incentive", ...partTwoMoney },
  nps: { label: "NPS", apiName: "NPS", ...partTwoMoney },
  approval: { label: "Approval", apiName: "approval", ...partTwoMoney },
  advance: { label: "Advance", apiName: "expenses", ...partTwoMoney },
  commissionIw: { label: "Commission IW", apiName: "commissioniw", ...partTwoMoney },
  totalAmount: { label: "Total Amount", apiName: "totalAmount", ...partTwoMoney, computed: true },
  partAmount: { label: "Part Amount", apiName: "partamount", ...partTwoMoney },
  commissionDate: { label: "Commission Date", apiName: "commissionDate", kind: "day", partTwo: true },
  pincode: { label: "Pincode", apiName: "pincode", kind: "pincode" },
  dueAt: { label: "Due by", apiName: "dueAt", kind: "instant" },
  workDone: { label: "Work Done", apiName: "workDone", ...longText },
} as const satisfies Record<string, FieldInfo>;

type Catalogue = typeof CALL_FIELDS;
export type CallField = keyof Catalogue;
export type FieldsWhere<Trait> = { [F in CallField]: Catalogue[F] extends Trait ? F : never }[CallField];
export type PartTwoField = FieldsWhere<{ partTwo: true }>;
export type MasterField = FieldsWhere<{ kind: "master" }>;
export type WritableField = Exclude<CallField, FieldsWhere<{ computed: true }>>;

export const ALL_FIELDS = Object.keys(CALL_FIELDS) as CallField[];

export function fieldInfo(field: CallField): FieldInfo {
  return CALL_FIELDS[field];
}

export function isPartTwo(field: CallField): boolean {
  return fieldInfo(field).partTwo === true;
}

export function isMasterField(field: CallField): field is MasterField {
  return fieldInfo(field).kind === "master";
}

export function isWritable(field: CallField): field is WritableField {
  return !fieldInfo(field).computed;
}

type ChargeField = FieldsWhere<{ kind: "money"; partTwo: true }> & WritableField;

/** The charges and commissions that statements add up. */
export const CHARGE_FIELDS = ALL_FIELDS.filter(
  (field): field is ChargeField => isWritable(field) && isPartTwo(field) && fieldInfo(field).kind === "money",
);

/** The figures that rates fill. */
export const RATED_FIELDS = ["serviceCharge", "incentive", "commissionIw", "commissionOw"] as const;

export function columnName(field: CallField): string {
  return field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}
