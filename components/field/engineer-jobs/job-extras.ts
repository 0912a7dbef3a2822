// What a fresh job's page does not need, kept out of the first load.

export { PhotoGrid } from "@/components/field/phone-ui/photo-grid";
export { PaidSoFar } from "./paid-so-far";
export { TakenOff } from "./taken-off";
