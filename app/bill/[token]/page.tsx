import type { Metadata } from "next";
import type { ReactElement } from "react";
import { type BillLink, BillScreen, billMetadata } from "@/components/money/documents/bill-screen";

type Props = { params: Promise<{ token: string }>; searchParams: Promise<{ job?: string }> };

async function linkOf({ params, searchParams }: Props): Promise<BillLink> {
  return { token: (await params).token, job: (await searchParams).job?.toString() };
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  return billMetadata(await linkOf(props));
}

export default async function BillPage(props: Props): Promise<ReactElement> {
  return <BillScreen {...(await linkOf(props))} />;
}
