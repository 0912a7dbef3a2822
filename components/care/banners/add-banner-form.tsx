"use client";

import { useRouter } from "next/navigation";
import { type ReactElement, useRef } from "react";
import { toast } from "sonner";
import { sendFile } from "@/components/client/send-file";
import { Form, FormFailure } from "@/components/form/form";
import { FormField, TextField } from "@/components/form/form-field";
import { useForm } from "@/components/form/use-form";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/input";
import { type Banner, FILL_ALL_FIELDS } from "@/lib/care/banners/banner";
import type { BackEnd } from "@/lib/platform/uploaded-files/storage";
import { PURPOSES, SIZE_LIMIT, TOO_LARGE } from "@/lib/service/media/media-file";
import { REQUIRED } from "@/lib/values/text";
import type { Outcome } from "@/lib/web/action";
import { createBannerAction } from "./actions";

type Values = { name: string; image: File | null };

const BLANK: Values = { name: "", image: null };

function refused(message: string, fields: Record<string, string>): Outcome<never> {
  toast.error(message);
  return { ok: false, problem: { kind: "invalid", message, fields } };
}

export function AddBannerForm({ backEnd }: { backEnd: BackEnd }): ReactElement {
  const router = useRouter();
  // A second try must name the same upload, or it would not be the same save. One that goes unused expires.
  const uploaded = useRef(new WeakMap<File, string>());

  async function save({ name, image }: Values, key: string): Promise<Outcome<Banner>> {
    if (!name.trim() || !image) {
      return refused(FILL_ALL_FIELDS, {
        ...(!name.trim() && { name: REQUIRED }),
        ...(!image && { image: REQUIRED }),
      });
    }
    if (image.size >= SIZE_LIMIT) return refused(TOO_LARGE, { image: "Choose a smaller image" });
    const sending = {
      purpose: "banner",
      signal: new AbortController().signal,
      onProgress: () => {},
    } as const;
    const imageId =
      uploaded.current.get(image) ??
      (await sendFile(backEnd, image, sending).then(
        ({ id }) => id,
        (error: Error) => error,
      ));
    if (imageId instanceof Error) {
      return {
        ok: false,
        problem: { kind: "invalid", message: imageId.message, fields: { image: imageId.message } },
      };
    }
    uploaded.current.set(image, imageId);
    const outcome = await createBannerAction({ name, imageId }, key);
    if (!outcome.ok && outcome.problem.kind === "conflict") uploaded.current.delete(image);
    return outcome;
  }

  const form = useForm({
    defaultValues: BLANK,
    save,
    onSaved(): void {
      toast.success("Banner created successfully");
      form.setFocus("name");
      form.reset();
      router.refresh();
    },
  });

  return (
    <Form
      form={form}
      aria-label="Add a banner"
      className="grid items-start gap-3 rounded-md border bg-card p-4 md:grid-cols-[1fr_1fr_auto]"
    >
      <TextField
        form={form}
        name="name"
        label="Name"
        required
        hint="Read out to customers who cannot see the image."
      />
      <FormField
        form={form}
        name="image"
        label="Banner Image"
        required
        hint="Twice as wide as tall, such as 1200 × 600."
      >
        {({ value: _, onChange, ...control }) => (
          <Input
            {...control}
            type="file"
            accept={PURPOSES.banner.accept}
            className="pl-0 file:mr-2.5 file:h-full file:border-input file:border-r file:bg-muted file:px-2.5 file:font-medium read-only:bg-card"
            onChange={({ target }) => onChange(target.files?.[0] ?? null)}
          />
        )}
      </FormField>
      <Button type="submit" disabled={form.busy} className="min-w-28 md:mt-6">
        {form.sending ? "Uploading..." : "Add"}
      </Button>
      <FormFailure form={form} />
    </Form>
  );
}
