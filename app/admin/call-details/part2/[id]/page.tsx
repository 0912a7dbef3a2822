import type { ReactElement } from "react";
import {
  CallFormScreen,
  type EditPageProps,
  FORM_TITLES,
} from "@/components/service/calls/form/call-form-screen";
import { requireDuty } from "@/lib/web/session";

export const metadata = { title: FORM_TITLES.partTwo };

export default async function PartTwoPage({ params, searchParams }: EditPageProps): Promise<ReactElement> {
  const actor = await requireDuty("accounts");
  return (
    <CallFormScreen kind="partTwo" actor={actor} callId={(await params).id} searchParams={searchParams} />
  );
}
