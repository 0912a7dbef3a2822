import { isFalling, keyOfSort, type Sort, type SortKey } from "@/lib/service/calls/sorts";

const A_TO_Z = ["A to Z", "Z to A"] as const;
const BY_DAY = ["earliest first", "latest first"] as const;

const LABELS: Record<SortKey, readonly [name: string, rising: string, falling: string]> = {
  due: ["Due by", "soonest first", "furthest first"],
  age: ["Age", "newest first", "oldest first"],
  callDate: ["Call Date", ...BY_DAY],
  visit: ["Visit", ...BY_DAY],
  customer: ["Customer", ...A_TO_Z],
  pincode: ["Pincode", "lowest first", "highest first"],
  route: ["Route", ...A_TO_Z],
  brand: ["Brand", ...A_TO_Z],
  product: ["Product", ...A_TO_Z],
  engineer: ["Engineer", ...A_TO_Z],
  status: ["Job Status", ...A_TO_Z],
};

export function describeSort(sort: Sort): string {
  const [name, rising, falling] = LABELS[keyOfSort(sort)];
  return `${name}, ${isFalling(sort) ? falling : rising}`;
}
