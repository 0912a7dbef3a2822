import type { ReactElement } from "react";
import { documentMetadata } from "@/components/money/documents/metadata";
import { ReceiptScreen } from "@/components/money/documents/receipt-screen";

export const metadata = documentMetadata("Your receipt");

export default async function ReceiptPage(props: {
  params: Promise<{ token: string }>;
}): Promise<ReactElement> {
  return <ReceiptScreen token={(await props.params).token} />;
}
