import type { ReactElement } from "react";
import { EstimateScreen } from "@/components/money/documents/estimate-screen";
import { documentMetadata } from "@/components/money/documents/metadata";

export const metadata = documentMetadata("Your estimate");

export default async function EstimatePage(props: {
  params: Promise<{ token: string }>;
}): Promise<ReactElement> {
  return <EstimateScreen token={(await props.params).token} />;
}
