import type { ReactElement } from "react";
import {
  CallFormScreen,
  FORM_TITLES,
  type FormSearchParams,
} from "@/components/service/calls/form/call-form-screen";
import { ImportButton } from "@/components/transfer/imports/import-button";
import { requireActor } from "@/lib/web/session";

export const metadata = { title: FORM_TITLES.add };

export default async function AddCallPage({
  searchParams,
}: {
  searchParams: FormSearchParams;
}): Promise<ReactElement> {
  const actor = await requireActor("admin");
  return <CallFormScreen kind="add" actor={actor} searchParams={searchParams} actions={<ImportButton />} />;
}
