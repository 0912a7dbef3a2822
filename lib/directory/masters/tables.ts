import { calls } from "@/db/schema/calls";
import { brands, engineers, jobStatuses, products, serviceTypes, warranties } from "@/db/schema/masters";

export const MASTER_TABLES = {
  brand: { table: brands, callColumn: calls.brandId },
  product: { table: products, callColumn: calls.productId },
  warranty: { table: warranties, callColumn: calls.warrantyId },
  serviceType: { table: serviceTypes, callColumn: calls.serviceTypeId },
  jobStatus: { table: jobStatuses, callColumn: calls.jobStatusId },
  engineer: { table: engineers, callColumn: calls.engineerId },
} as const;
