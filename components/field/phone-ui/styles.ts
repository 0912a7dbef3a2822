// Larger and darker than the office's controls, for a thumb in sunlight.

const BUTTON =
  "flex min-h-12 items-center justify-center gap-2 rounded-md px-3 py-1 font-semibold disabled:opacity-60";

export const PRIMARY_BUTTON = `${BUTTON} bg-primary-strong text-primary-foreground active:bg-primary`;
export const PLAIN_BUTTON = `${BUTTON} border border-muted-foreground bg-card text-foreground active:bg-accent`;
export const BAR_BUTTON = "flex size-14 shrink-0 items-center justify-center";
export const CARD = "rounded-md border border-input bg-card";
export const NOTICE = "rounded-md border border-warning bg-warning-tint p-3 font-medium text-warning";
export const CHOICE =
  "flex min-h-12 items-center rounded-md border border-muted-foreground bg-card py-1 font-medium leading-tight has-checked:border-primary-strong has-checked:bg-primary-tint has-checked:text-primary-strong";
export const INPUT =
  "min-h-12 w-full rounded-md border border-muted-foreground bg-card px-3 py-2.5 font-normal aria-invalid:border-2 aria-invalid:border-danger";
export const BOTTOM_BAR =
  "sticky bottom-0 -mx-3 mt-auto flex flex-col gap-2 border-input border-t bg-card p-3";
