import type { LucideIcon } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";

type IconActionProps = {
  label: string;
  icon: LucideIcon;
  href?: string;
  disabled?: boolean;
  onClick?: () => void;
};

/** A row's icon button, or its icon link when given `href`. */
export function IconAction({ label, icon: Icon, href, ...props }: IconActionProps): ReactElement {
  return (
    <Button
      variant="ghost"
      size="icon-sm"
      aria-label={label}
      title={label}
      asChild={Boolean(href)}
      {...props}
    >
      {href ? (
        <Link href={href}>
          <Icon />
        </Link>
      ) : (
        <Icon />
      )}
    </Button>
  );
}
