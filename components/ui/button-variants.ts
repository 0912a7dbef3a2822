import { cva } from "class-variance-authority";

/** Apart from `Button`, so that what every page loads can do without its class merger. */
export const buttonVariants = cva("button", {
  variants: {
    variant: {
      primary: "bg-primary text-primary-foreground shadow-xs hover:bg-primary-strong",
      outline:
        "border border-input bg-card shadow-xs hover:bg-muted aria-pressed:border-primary/40 aria-pressed:bg-primary-tint aria-pressed:text-primary-strong",
      ghost: "text-muted-foreground hover:bg-accent hover:text-foreground",
      destructive: "bg-danger text-primary-foreground shadow-xs hover:bg-danger/90",
    },
    size: {
      default: "h-11 px-3 md:h-8",
      sm: "h-11 px-2.5 md:h-7",
      icon: "size-11 md:size-8",
      "icon-sm": "size-11 md:size-7",
    },
  },
  defaultVariants: { variant: "primary", size: "default" },
});
