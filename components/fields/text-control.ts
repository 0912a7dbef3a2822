import type { ComponentProps } from "react";

/** The props of an input that reports its text, not an event. */
export type TextControlProps = Omit<ComponentProps<"input">, "value" | "onChange" | "onBlur"> & {
  value: string;
  onChange: (text: string) => void;
};
