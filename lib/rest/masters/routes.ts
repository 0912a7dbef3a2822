import type { MasterKind } from "@/lib/directory/masters/master";

type MasterRoute = {
  /** The first part of the four paths. */
  base: "brandsadd" | "productsadd" | "warrantytype" | "servicetype" | "jobstatus" | "enginnerdetails";
  idKey: string;
  /** The key under which a create reply carries the record. */
  createdKey: string;
  /** The API's name for each field that Callbook calls something else. */
  keys: { name: string; phone?: string; city?: string };
};

export const MASTER_ROUTES: Record<MasterKind, MasterRoute> = {
  brand: { base: "brandsadd", idKey: "brandId", createdKey: "newBrand", keys: { name: "brandname" } },
  product: {
    base: "productsadd",
    idKey: "productId",
    createdKey: "newProduct",
    keys: { name: "productname" },
  },
  warranty: {
    base: "warrantytype",
    idKey: "warrantyId",
    createdKey: "newWarranty",
    keys: { name: "warrantytype" },
  },
  serviceType: {
    base: "servicetype",
    idKey: "serviceId",
    createdKey: "newService",
    keys: { name: "servicetype" },
  },
  jobStatus: {
    base: "jobstatus",
    idKey: "jobstatusId",
    createdKey: "newJobStatus",
    keys: { name: "jobstatusName" },
  },
  engineer: {
    base: "enginnerdetails",
    idKey: "engineerId",
    createdKey: "newEngineer",
    keys: { name: "engineername", phone: "engineerMobilenumber", city: "engineerCity" },
  },
};
