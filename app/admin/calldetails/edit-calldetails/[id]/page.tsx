import type { ReactElement } from "react";
import {
  CallFormScreen,
  type EditPageProps,
  FORM_TITLES,
} from "@/components/service/calls/form/call-form-screen";
import { requireActor } from "@/lib/web/session";

export const metadata = { title: FORM_TITLES.edit };

export default async function EditCallPage({ params, searchParams }: EditPageProps): Promise<ReactElement> {
  const actor = await requireActor("admin");
  return <CallFormScreen kind="edit" actor={actor} callId={(await params).id} searchParams={searchParams} />;
}
