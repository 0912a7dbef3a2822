"use client";

import type { ReactElement } from "react";
import { DayPicker, type DayPickerProps } from "react-day-picker";
import { buttonVariants } from "./button-variants";

const navButton = buttonVariants({ variant: "ghost", size: "icon-sm" });
const rangeEnd = "[&>button]:bg-primary! [&>button]:text-primary-foreground!";

export function Calendar(props: DayPickerProps): ReactElement {
  return (
    <DayPicker
      weekStartsOn={1}
      captionLayout="dropdown"
      navLayout="after"
      classNames={{
        months: "relative",
        month_caption: "flex h-11 items-center md:h-8",
        dropdowns: "flex gap-1",
        dropdown_root: "relative rounded-md px-1.5 py-1 hover:bg-accent has-focus-visible:outline-2",
        dropdown: "absolute inset-0 cursor-pointer opacity-0",
        caption_label: "flex items-center gap-1 font-medium",
        chevron: "size-3.5 fill-current",
        nav: "absolute top-0 right-0 flex",
        button_previous: navButton,
        button_next: navButton,
        month_grid: "w-full border-separate border-spacing-x-0 border-spacing-y-0.5",
        weekday: "h-7 font-medium text-muted-foreground text-xs",
        day: "p-0 text-center",
        day_button: "size-11 rounded-md tabular-nums hover:bg-accent disabled:opacity-40 md:size-8",
        today: "font-semibold text-primary-strong",
        selected: "bg-primary-tint",
        range_start: `rounded-l-md ${rangeEnd}`,
        range_end: `rounded-r-md ${rangeEnd}`,
      }}
      {...props}
    />
  );
}
