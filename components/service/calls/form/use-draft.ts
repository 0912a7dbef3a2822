import { useLayoutEffect, useRef, useState } from "react";
import type { UseFormReturn } from "react-hook-form";
import { keepInTab, readFromTab } from "@/components/client/tab-storage";
import type { MediaFile } from "@/lib/service/media/media-file";
import { takeDuplicate } from "../duplicate-handover";
import type { FormSetup } from "./form-context";
import { changedFields, FORM_FIELDS, type FormValues, pick, toFormValues } from "./form-values";
import type { Answer } from "./payment-answer";

type MediaChanges = { added: MediaFile[]; removed: string[] };

const NO_MEDIA: MediaChanges = { added: [], removed: [] };

/** What a save is measured against. */
export type Basis = {
  loaded: FormValues;
  /** A mobile number that the user has already agreed to give another call. */
  confirmedMobile: string | null;
  /** Set once the user chooses to save without the request that someone else has decided. */
  apartFromRequest?: boolean;
  media: MediaChanges;
  /** A new call's key, and the values sent with it: any of those tries may have been saved unanswered. */
  sent?: { key: string; tries: FormValues[] };
  /** The call that such a try made, once the user has chosen to save the later changes to it. */
  savedAs?: number;
  /** What earlier tries at an edit sent, which the call may hold by now. */
  tried?: Partial<FormValues>;
  answer?: Answer;
};
type Stored = Basis & { values: FormValues };

export type Draft = {
  /** False until anything kept has been put back, since typing before then would be overwritten. */
  ready: boolean;
  restored: boolean;
  media: MediaChanges;
  basis: () => Basis;
  rebase: (changes: Partial<Basis>) => void;
  hasChanges: () => boolean;
  /** Forgets the draft, once it is saved or given up. */
  close: () => void;
  startAgain: () => void;
};

/** An edit gets back only the fields it changed, with what they first held, so that a clash is still noticed. */
function resume(stored: Stored, fresh: FormValues, call: FormSetup["call"]): Stored {
  const isNew = call === null;
  const before = toFormValues(stored.loaded);
  const typed = toFormValues(stored.values);
  const unsaved = changedFields(typed, fresh);
  const fields = isNew
    ? FORM_FIELDS
    : changedFields(typed, before).filter((field) => unsaved.includes(field));
  // The choice was made for one number, and is no change once the call holds it.
  const chosen = stored.values.actualKind ?? "";
  const isUnsaved =
    fields.includes("actualReceive") || (!unsaved.includes("actualReceive") && chosen !== call?.actualKind);
  return {
    ...stored,
    loaded: { ...fresh, ...pick(before, fields) },
    values: { ...fresh, ...pick(typed, fields), actualKind: isUnsaved ? chosen : "" },
  };
}

function openDraft(key: string, fresh: FormValues, { call, conversion }: FormSetup): Stored {
  const isNew = call === null;
  const duplicate = isNew && !conversion ? takeDuplicate() : null;
  const stored = duplicate ? null : readFromTab<Stored>(key);
  if (stored) return resume(stored, fresh, call);
  const values = toFormValues({ ...fresh, ...duplicate });
  const confirmedMobile = (!duplicate?.asksIfOpen && duplicate?.contactNumber) || null;
  return { values, loaded: values, confirmedMobile, media: NO_MEDIA };
}

/** Keeps unsaved input in this tab's storage, where it outlives a reload and signing in again. */
export function useDraft(form: UseFormReturn<FormValues>, fresh: FormValues, setup: FormSetup): Draft {
  const subject = setup.conversion ? `request:${setup.conversion.id}` : (setup.call?.id ?? "new");
  const key = `callbook:draft:${setup.role}:${setup.userId}:${setup.kind}:${subject}`;
  const blank: Basis = { loaded: fresh, confirmedMobile: null, media: NO_MEDIA };
  const basis = useRef(blank);
  const phase = useRef<"unopened" | "open" | "closed">("unopened");
  const [start, setStart] = useState<"waiting" | "fresh" | "restored">("waiting");
  const [media, setMedia] = useState(NO_MEDIA);

  function hasChanges(): boolean {
    const {
      loaded,
      media: { added, removed },
    } = basis.current;
    const values = form.getValues();
    const changes = changedFields(values, loaded).length + added.length + removed.length;
    return phase.current === "open" && (changes > 0 || Boolean(values.actualKind));
  }
  const keep = (): void =>
    keepInTab(key, hasChanges() ? { ...basis.current, values: form.getValues() } : null);

  function begin({ values, ...kept }: Stored): void {
    basis.current = { ...blank, ...kept };
    setMedia(basis.current.media);
    phase.current = "open";
    form.reset(structuredClone(values));
    keep();
    setStart(hasChanges() ? "restored" : "fresh");
  }

  useLayoutEffect(() => {
    if (phase.current === "unopened") begin(openDraft(key, fresh, setup));
    return form.subscribe({ formState: { values: true }, callback: keep });
  }, []);

  return {
    ready: start !== "waiting",
    restored: start === "restored",
    media,
    basis: () => basis.current,
    rebase: (changes) => {
      basis.current = { ...basis.current, ...changes };
      setMedia(basis.current.media);
      keep();
    },
    hasChanges,
    close: () => {
      phase.current = "closed";
      keep();
    },
    startAgain: () => begin({ ...blank, values: fresh }),
  };
}
