"use client";

import { Star } from "lucide-react";
import { type ReactElement, useState } from "react";
import { PlainTextarea } from "@/components/care/booking/plain-controls";
import { Field } from "@/components/fields/field";
import { rateJobAction } from "./actions";
import { SmallForm } from "./small-form";

const WORDS = ["Very poor", "Poor", "Fair", "Good", "Excellent"];

export function RatingForm({ token }: { token: string }): ReactElement {
  const [stars, setStars] = useState(0);
  return (
    <SmallForm label="Send rating" action={({ comment }) => rateJobAction({ token, stars, comment })}>
      {(errors) => (
        <>
          <fieldset aria-label="Stars" className="flex flex-wrap items-center">
            {WORDS.map((word, index) => (
              <label
                key={word}
                className="relative grid size-11 place-items-center rounded-md has-focus-visible:outline-2"
              >
                <input
                  type="radio"
                  name="stars"
                  aria-label={index === 0 ? "1 star" : `${index + 1} stars`}
                  onChange={() => setStars(index + 1)}
                  className="absolute inset-0 size-full cursor-pointer opacity-0"
                />
                <Star
                  aria-hidden
                  className={`size-8 ${index < stars ? "fill-current text-primary" : "text-muted-foreground"}`}
                  strokeWidth={1.5}
                />
              </label>
            ))}
            <span className="ml-2 font-medium">{WORDS[stars - 1]}</span>
          </fieldset>
          {errors.stars && stars === 0 && (
            <p role="alert" className="text-danger text-xs">
              Choose 1 to 5 stars
            </p>
          )}
          <Field label="Comment (optional)" error={errors.comment}>
            {(control) => <PlainTextarea {...control} name="comment" />}
          </Field>
        </>
      )}
    </SmallForm>
  );
}
