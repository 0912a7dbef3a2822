import type { Day } from "@/lib/values/day";

export const MOST_STARS = 5;

/** A rating of this many stars or fewer is poor, and its customer is called back. */
export const POOR_RATING = 3;

export const LONGEST_COMMENT = 1000;

export type Rating = {
  callId: number;
  callNumber: string | null;
  customerName: string;
  mobile: string;
  /** Whose job it was when it was rated. */
  engineer: string | null;
  stars: number;
  comment: string | null;
  day: Day;
  calledBackOn: Day | null;
  calledBackByName: string | null;
  calledBackNote: string | null;
};

export const needsCallBack = ({ stars, calledBackOn }: Rating): boolean =>
  stars <= POOR_RATING && !calledBackOn;

/** What a history row holds under the key `rating`. `words` are the comment, or the note of the call back. */
export type RatingDeed = {
  deed: "rated" | "calledBack";
  stars: number;
  words: string | null;
  /** Given through a link that the engineer holds too. */
  relayed?: boolean;
};

export const describeRatingDeed = ({ deed, stars, relayed }: RatingDeed): string =>
  deed === "rated"
    ? `rated the job ${stars} out of ${MOST_STARS}${relayed ? ", through a link that the engineer also has" : ""}`
    : "called the customer back about the rating";
