import type { Metadata } from "next";
import type { ReactElement } from "react";
import { BillScreen, billMetadata } from "@/components/money/documents/bill-screen";

type Props = { params: Promise<{ token: string }> };

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return billMetadata((await params).token);
}

export default async function BillPage({ params }: Props): Promise<ReactElement> {
  return <BillScreen token={(await params).token} />;
}
