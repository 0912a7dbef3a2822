import { masterId, newPhone } from "./records";

/** Valid input for a sale, of the appliance that `callValues` has. */
export async function saleValues(values = {}) {
  return {
    mobile: newPhone(),
    name: "Asha Banerjee",
    address: "12 Lake Road",
    brandId: await masterId("brand", "Voltas"),
    productId: await masterId("product", "Split AC"),
    from: "2026-04-01",
    to: "2027-03-31",
    price: 2400,
    ...(!values.dueDays && { visits: 2 }),
    ...values,
  };
}
