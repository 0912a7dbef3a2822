"use client";

import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import { discardFile, sendFile } from "@/components/client/send-file";
import { Field } from "@/components/fields/field";
import { type Errors, useEntryForm } from "@/components/form/use-entry-form";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/input";
import { FILL_ALL_FIELDS } from "@/lib/care/banners/banner";
import type { BackEnd } from "@/lib/platform/uploaded-files/storage";
import { PURPOSES, SIZE_LIMIT, TOO_LARGE } from "@/lib/service/media/media-file";
import { REQUIRED } from "@/lib/values/text";
import { createBannerAction } from "./actions";

type Name = "name" | "image";

function alerted(message: string, errors: Errors<Name> = {}): Errors<Name> {
  toast.error(message);
  return errors;
}

/** Resolves to the errors to show, or to null once the banner exists. */
async function addBanner(backEnd: BackEnd, name: string, file?: File): Promise<Errors<Name> | null> {
  if (!name || !file) {
    return alerted(FILL_ALL_FIELDS, {
      name: name ? undefined : REQUIRED,
      image: file ? undefined : REQUIRED,
    });
  }
  if (file.size >= SIZE_LIMIT) return alerted(TOO_LARGE, { image: "Choose a smaller image" });
  const sending = { purpose: "banner", signal: new AbortController().signal, onProgress: () => {} } as const;
  const image = await sendFile(backEnd, file, sending).catch((error: Error) => error);
  if (image instanceof Error) return { image: image.message };
  const outcome = await send(() => createBannerAction({ name, imageId: image.id }));
  if (outcome.ok) return null;
  discardFile(image);
  return outcome.problem.fields ?? alerted(outcome.problem.message);
}

export function AddBannerForm({ backEnd }: { backEnd: BackEnd }): ReactElement {
  const router = useRouter();
  const { errors, busy, formProps } = useEntryForm<Name>(async ({ name }): Promise<Errors<Name>> => {
    const form = formProps.ref.current;
    const file = form?.querySelector<HTMLInputElement>("[type=file]")?.files?.[0];
    const found = await addBanner(backEnd, name.trim(), file);
    if (found) return found;
    toast.success("Banner created successfully");
    form?.reset();
    router.refresh();
    return {};
  });

  return (
    <form
      {...formProps}
      aria-label="Add a banner"
      className="grid items-start gap-3 rounded-md border bg-card p-4 md:grid-cols-[1fr_1fr_auto]"
    >
      <Field label="Name" required error={errors.name} hint="Read out to customers who cannot see the image.">
        {(control) => <Input {...control} name="name" autoComplete="off" />}
      </Field>
      <Field
        label="Banner Image"
        required
        error={errors.image}
        hint="Twice as wide as tall, such as 1200 × 600."
      >
        {(control) => (
          <Input
            {...control}
            type="file"
            name="image"
            accept={PURPOSES.banner.accept}
            className="pl-0 file:mr-2.5 file:h-full file:border-input file:border-r file:bg-muted file:px-2.5 file:font-medium read-only:bg-card"
          />
        )}
      </Field>
      <Button type="submit" disabled={busy} className="min-w-28 md:mt-6">
        {busy ? "Uploading..." : "Add"}
      </Button>
    </form>
  );
}
