import type { MasterKind } from "@/lib/calls/fields";

type Wording = {
  plural: string;
  /** The name's label, in the form and over its column. */
  field: string;
  /** Ends "Are you sure you want to delete this". */
  noun: string;
};

export const WORDING: Record<MasterKind, Wording> = {
  brand: { plural: "Brands", field: "Brand Name", noun: "brand" },
  product: { plural: "Products", field: "Product Name", noun: "product" },
  warranty: { plural: "Warranty Types", field: "Warranty Type", noun: "warranty" },
  serviceType: { plural: "Service Types", field: "Service Type", noun: "service" },
  jobStatus: { plural: "Job Statuses", field: "Job Status", noun: "job status" },
  engineer: { plural: "Engineers", field: "Engineer Name", noun: "engineer" },
};
