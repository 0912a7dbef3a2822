import { type ReactElement, useRef } from "react";
import { FormField } from "@/components/form/form-field";
import { Button } from "@/components/ui/button";
import type { SetUpForm } from "./set-up-values";
import { shrinkLogo } from "./shrink-logo";

export function LogoField({ form }: { form: SetUpForm }): ReactElement {
  const picker = useRef<HTMLInputElement>(null);

  async function take(file: File): Promise<boolean> {
    const logo = await shrinkLogo(file);
    if (logo) form.change("logo", logo);
    else
      form.setError("logo", {
        message: "This file is not a picture that can be read. Choose a PNG or a JPEG.",
      });
    return logo !== null;
  }

  return (
    <FormField
      form={form}
      name="logo"
      label="Logo"
      hint="Any picture. It is made small enough for a bill."
      className="col-span-full"
    >
      {({ value, onChange, name: _, ...control }) => (
        <div className="flex flex-wrap items-center gap-2">
          {value && <img src={value} alt="Your logo" className="max-h-16 max-w-24 rounded-md border" />}
          <Button
            {...control}
            variant="outline"
            aria-label={value ? "Change logo" : "Choose logo"}
            onClick={() => picker.current?.click()}
          >
            {value ? "Change logo" : "Choose logo"}
          </Button>
          {value && (
            <Button variant="ghost" onClick={() => onChange("")}>
              Remove logo
            </Button>
          )}
          <input
            ref={picker}
            hidden
            type="file"
            accept="image/*"
            onChange={({ target }) => {
              const [file] = target.files ?? [];
              if (file) form.holdFor(take(file));
              target.value = "";
            }}
          />
        </div>
      )}
    </FormField>
  );
}
