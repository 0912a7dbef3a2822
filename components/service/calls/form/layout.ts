import type { WritableField } from "@/lib/service/calls/fields";

/** The form's sections, each in its order. A field's label and control come from the catalogue. */
export const LAYOUT = {
  details: [
    "callDate",
    "visitDate",
    "callNumber",
    "brandId",
    "customerName",
    "address",
    "route",
    "contactNumber",
    "whatsappNumber",
    "engineerId",
    "productId",
    "warrantyId",
    "tat",
    "serviceTypeId",
    "remarks",
    "parts",
    "jobStatusId",
    "modelNumber",
    "indoorSerial",
    "outdoorSerial",
    "actualReceive",
    "purchaseDate",
    "followUpDate",
    "gdDate",
    "collected",
  ],
  placeAndTime: ["pincode", "dueAt"],
  report: ["workDone"],
  paidByCustomer: ["commissionOw"],
  paidByBrand: ["serviceCharge", "incentive", "nps", "approval", "advance", "commissionIw"],
  restOfPartTwo: ["partAmount", "commissionDate"],
} as const satisfies Record<string, readonly WritableField[]>;

type Unplaced = Exclude<WritableField, (typeof LAYOUT)[keyof typeof LAYOUT][number]>;

// Does not compile while a field of the catalogue is in no section, and the error names it.
({}) satisfies Record<Unplaced, never>;
