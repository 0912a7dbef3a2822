import { type ReactElement, useEffect, useRef } from "react";
import { discardFile } from "@/components/client/send-file";
import type { Uploader } from "@/components/client/use-uploads";
import { MediaPicker } from "@/components/service/media/media-picker";
import type { MediaFile } from "@/lib/service/media/media-file";
import { useCallForm, useFormSetup } from "./form-context";
import { FormSection } from "./form-section";
import { UPLOAD_FAILED } from "./use-call-save";
import type { Draft } from "./use-draft";

type ServiceImagesProps = { draft: Draft; uploader: Uploader };

export function ServiceImages({ draft, uploader }: ServiceImagesProps): ReactElement {
  const hint = useRef<HTMLParagraphElement>(null);
  const { problem } = useCallForm();
  useEffect(() => {
    if (problem === UPLOAD_FAILED) hint.current?.scrollIntoView({ block: "nearest" });
  }, [problem]);

  const saved = useFormSetup().call?.media ?? [];
  const isSaved = (file: MediaFile): boolean => saved.some(({ id }) => id === file.id);
  const files = [...saved, ...draft.media.added.filter((file) => !isSaved(file))].filter(
    ({ id }) => !draft.media.removed.includes(id),
  );

  function remove(file: MediaFile): void {
    const { added, removed } = draft.basis().media;
    if (!isSaved(file)) discardFile(file);
    draft.rebase({
      media: {
        added: added.filter(({ id }) => id !== file.id),
        removed: isSaved(file) ? [...removed, file.id] : removed,
      },
    });
  }

  return (
    <FormSection title="Service Images">
      <MediaPicker
        label="Service Images"
        purpose="call"
        files={files}
        uploader={uploader}
        onRemove={remove}
      />
      <p ref={hint} className="col-span-full text-muted-foreground text-xs">
        Photos and MP4 videos, each under 10 MB.
      </p>
    </FormSection>
  );
}
