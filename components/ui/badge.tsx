import { cva, type VariantProps } from "class-variance-authority";
import type { ComponentProps, ReactElement } from "react";
import { cn } from "./utils";

const badgeVariants = cva("badge", {
  variants: {
    tone: {
      neutral: "bg-accent text-muted-foreground",
      primary: "bg-primary-tint text-primary-strong",
      success: "bg-success-tint text-success",
      warning: "bg-warning-tint text-warning",
      danger: "bg-danger-tint text-danger",
    },
  },
  defaultVariants: { tone: "neutral" },
});

export type Tone = NonNullable<VariantProps<typeof badgeVariants>["tone"]>;

export function Badge({ className, tone, ...props }: ComponentProps<"span"> & { tone?: Tone }): ReactElement {
  return <span className={cn(badgeVariants({ tone }), className)} {...props} />;
}
