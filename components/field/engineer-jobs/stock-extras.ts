// What only a centre that keeps stock needs, kept out of the first load.

export { JobParts } from "@/components/field/phone-parts/job-parts";
export { MyParts } from "@/components/field/phone-parts/my-parts";
export { PartsCard } from "@/components/field/phone-parts/parts-card";
export { refreshCatalogue } from "@/lib/field/phone-parts/kept-catalogue";
