import type { ComponentProps, ReactElement } from "react";

// `Input` and `Textarea` take classes, and so bring 9 KB of class merging that customers' pages do without.

export function PlainInput(props: Omit<ComponentProps<"input">, "className">): ReactElement {
  return <input className="control h-11 md:h-8" {...props} />;
}

export function PlainTextarea(props: Omit<ComponentProps<"textarea">, "className">): ReactElement {
  return (
    <textarea
      className="control field-sizing-content block max-h-60 min-h-16 py-2 supports-[field-sizing:content]:resize-none md:py-[5px]"
      {...props}
    />
  );
}
