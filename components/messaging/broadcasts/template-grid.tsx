import { CloudOff, MessageSquareDashed } from "lucide-react";
import type { ReactElement } from "react";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { EmptyState } from "@/components/table/empty-state";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Skeleton } from "@/components/ui/skeleton";
import type { Template } from "@/lib/messaging/whatsapp/template";
import { MessageBubble } from "./message-bubble";

type TemplateGridProps = { selectedId?: string; onSelect: (template: Template) => void };

export function TemplateGrid({ selectedId, onSelect }: TemplateGridProps): ReactElement {
  const { data, error, isValidating, mutate } = useScreenQuery(
    "listTemplates",
    {},
    { revalidateOnFocus: false },
  );
  if (!data && !error) return <Skeleton className="h-80" />;
  if (!data?.length) {
    return (
      <EmptyState
        icon={error ? CloudOff : MessageSquareDashed}
        title={error ? "Could not load the templates" : "No approved templates"}
        text={error?.message ?? "Create one with your provider. It appears here once it is approved."}
      >
        <Button variant="outline" disabled={isValidating} onClick={() => mutate()}>
          Retry
        </Button>
      </EmptyState>
    );
  }
  return (
    <div
      role="radiogroup"
      aria-label="Templates"
      className="grid max-h-96 max-lg:border-y auto-rows-max grid-cols-[repeat(auto-fill,minmax(14rem,1fr))] gap-2 overflow-y-auto lg:max-h-[60vh]"
    >
      {data.map((template) => (
        <label
          key={template.id}
          className="relative flex cursor-pointer flex-col gap-2 rounded-md border bg-card p-2.5 hover:border-input has-checked:border-primary has-checked:bg-primary-tint has-disabled:cursor-not-allowed"
        >
          <span className="flex items-center gap-2">
            <input
              type="radio"
              name="template"
              className="size-4 shrink-0 accent-primary"
              checked={template.id === selectedId}
              disabled={template.unusable !== null}
              onChange={() => onSelect(template)}
            />
            <span className="wrap-anywhere mr-auto font-medium">{template.name}</span>
            {template.marketing && <Badge tone="warning">Marketing</Badge>}
            {template.language && <Badge>{template.language}</Badge>}
          </span>
          {template.body && <MessageBubble template={template} />}
          {template.unusable && (
            <span className="text-muted-foreground text-xs">Cannot be sent. {template.unusable}</span>
          )}
        </label>
      ))}
    </div>
  );
}
