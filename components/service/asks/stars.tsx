import { Star } from "lucide-react";
import type { ReactElement } from "react";
import { Badge } from "@/components/ui/badge";
import { MOST_STARS, POOR_RATING } from "@/lib/care/ratings/rating";

export function Stars({ stars }: { stars: number }): ReactElement {
  return (
    <Badge tone={stars <= POOR_RATING ? "danger" : "success"}>
      <Star aria-hidden className="fill-current" />
      {stars} out of {MOST_STARS}
    </Badge>
  );
}
