import type { LucideIcon } from "lucide-react";
import type { ReactElement } from "react";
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
  const shared = { className: "row-icon", "aria-label": label, title: label, children: <Icon />, ...props };
  return href ? <Link href={href} {...shared} /> : <button type="button" {...shared} />;
}
