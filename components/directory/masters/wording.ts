import type { MasterKind } from "@/lib/directory/masters/master";

type Wording = {
  plural: string;
  /** The name's label, in the form and over its column. */
  field: string;
  /** Ends "Are you sure you want to delete this". */
  noun: string;
  /** The height of the list's scroll area, where it has one. */
  height?: string;
};

export const WORDING: Record<MasterKind, Wording> = {
  brand: { plural: "Brands", field: "Brand Name", noun: "brand" },
  product: { plural: "Products", field: "Product Name", noun: "product" },
  warranty: { plural: "Warranty Types", field: "Warranty Type", noun: "warranty", height: "md:max-h-[40vh]" },
  serviceType: { plural: "Service Types", field: "Service Type", noun: "service", height: "md:max-h-screen" },
  jobStatus: { plural: "Job Statuses", field: "Job Status", noun: "job status" },
  engineer: { plural: "Engineers", field: "Engineer Name", noun: "engineer" },
};

/** The specified words, which spell "jobstatus" as one, and then the cause. */
export function createFailure(kind: MasterKind, cause: string): string {
  return `Failed to create ${WORDING[kind].noun.replace(" ", "")}. ${cause}`;
}
