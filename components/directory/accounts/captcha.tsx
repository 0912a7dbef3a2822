import { RefreshCw } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { useFormKit } from "@/components/form/form";
import { FormField } from "@/components/form/form-field";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/input";

// Without the characters that are mistaken for each other, such as 0 and O, or 1 and l.
const ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZabdefghmnqrt23456789";

function randomCode(): string {
  return Array.from(
    crypto.getRandomValues(new Uint8Array(6)),
    (byte) => ALPHABET[byte % ALPHABET.length],
  ).join("");
}

type Captcha = { code: string; renew: () => void };

export function useCaptcha(): Captcha {
  const [code, setCode] = useState("");
  useEffect(() => setCode(randomCode()), []);
  return { code, renew: () => setCode(randomCode()) };
}

export function CaptchaField({ code, renew }: Captcha): ReactElement {
  const form = useFormKit<{ captcha: string }>();
  return (
    <FormField form={form} name="captcha" label="Captcha">
      {(control) => (
        <div className="flex gap-1.5">
          <Input
            {...control}
            aria-describedby={[`${control.id}-code`, control["aria-describedby"]].join(" ").trim()}
            onChange={(event) => control.onChange(event.target.value)}
            placeholder="Code"
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
          />
          <output
            id={`${control.id}-code`}
            className="flex w-28 shrink-0 select-none items-center justify-center rounded-md border bg-muted font-mono font-semibold text-base tracking-[0.2em]"
          >
            {code}
          </output>
          <Button variant="ghost" size="icon" aria-label="New code" onClick={renew}>
            <RefreshCw />
          </Button>
        </div>
      )}
    </FormField>
  );
}
