import { Send } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import type { Statement } from "@/lib/money/statements/statement";

export function ForBrandLink({
  statement: { kind, subject, period },
}: {
  statement: Statement;
}): ReactElement | null {
  if (kind !== "brand" || !subject) return null;
  return (
    <Button asChild>
      <Link href={`/admin/brand-statement/for-brand?brandId=${subject.id}&month=${period.from.slice(0, 7)}`}>
        <Send />
        Statement for the brand
      </Link>
    </Button>
  );
}
