import type { ComponentProps, ReactElement } from "react";
import { cn } from "./utils";

/** Has no scroll box of its own, so that the caller decides what the header sticks to. */
export function Table({ className, ...props }: ComponentProps<"table">): ReactElement {
  return <table className={cn("w-full border-separate border-spacing-0 text-sm", className)} {...props} />;
}

export function TableHeader({ className, ...props }: ComponentProps<"thead">): ReactElement {
  return <thead className={cn("sticky top-0 z-10", className)} {...props} />;
}

export function TableBody({ className, ...props }: ComponentProps<"tbody">): ReactElement {
  return <tbody className={cn("[&>tr:last-child>td]:border-b-0", className)} {...props} />;
}

export function TableRow({ className, ...props }: ComponentProps<"tr">): ReactElement {
  return <tr className={cn("bg-card hover:bg-background", className)} {...props} />;
}

export function TableHead({ className, ...props }: ComponentProps<"th">): ReactElement {
  return (
    <th
      className={cn(
        "h-8 whitespace-nowrap border-b bg-background px-3 text-left font-medium text-muted-foreground text-xs",
        className,
      )}
      {...props}
    />
  );
}

export function TableCell({ className, ...props }: ComponentProps<"td">): ReactElement {
  return <td className={cn("h-9 border-b px-3", className)} {...props} />;
}
