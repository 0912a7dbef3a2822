import { Eye, EyeOff } from "lucide-react";
import { type ComponentProps, type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/input";

type Props = ComponentProps<"input"> & { startVisible?: boolean };

export function PasswordInput({ startVisible = false, ...props }: Props): ReactElement {
  const [visible, setVisible] = useState(startVisible);
  return (
    <div className="relative">
      <Input
        type={visible ? "text" : "password"}
        className="pr-11"
        autoCapitalize="none"
        spellCheck={false}
        {...props}
      />
      <Button
        variant="ghost"
        size="icon"
        className="absolute top-0 right-0"
        onClick={() => setVisible(!visible)}
      >
        {visible ? <EyeOff /> : <Eye />}
        <span className="sr-only">{visible ? "Hide password" : "Show password"}</span>
      </Button>
    </div>
  );
}
