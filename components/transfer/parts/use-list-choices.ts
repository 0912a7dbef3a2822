import { useMemo, useState } from "react";
import type { Owner } from "@/lib/stock/catalogue/part";
import { type Answers, type ListColumn, matchColumns, withAnswer } from "@/lib/transfer/parts/columns";
import type { Piece } from "@/lib/transfer/parts/import-parts";
import { type ListRows, listRows } from "@/lib/transfer/parts/list-rows";
import { piecesOf } from "@/lib/transfer/parts/pieces";
import type { ListField, PriceList } from "@/lib/transfer/parts/price-list";

export const NO_BRAND = 0;

export type ListChoices = Omit<ListRows, "rows"> & {
  columns: ListColumn[];
  answer: (heading: string, field: ListField | null) => void;
  leftOutSheets: string[];
  setLeftOutSheets: (sheets: string[]) => void;
  brandId: number | null;
  setBrandId: (id: number | null) => void;
  /** Null unless the list leaves it open whose its stock is. */
  owner: Owner | null;
  setOwner: (owner: Owner) => void;
  /** What the user must still say. There are no pieces until he has. */
  question: string | null;
  pieces: Piece[] | null;
};

function questionOf(columns: ListColumn[], brandId: number | null): string | null {
  const has = (wanted: ListField): boolean => columns.some(({ field }) => field === wanted);
  const doubted = columns.filter(({ doubt }) => doubt).map(({ heading }) => heading);
  if (columns.length === 0) return "Tick a sheet to import.";
  if (doubted.length > 0) return `Say what is in ${doubted.join(" and ")} to see the preview.`;
  if (!has("code")) return "Say which column is the Code to see the preview.";
  return !has("brandId") && brandId === null
    ? "The list names no brand. Choose one to see the preview."
    : null;
}

/** How the user wants a list read, and the pieces that this makes of it. */
export function useListChoices(list: PriceList | undefined): ListChoices {
  const [answers, setAnswers] = useState<Answers>(new Map());
  const [leftOutSheets, setLeftOutSheets] = useState<string[]>([]);
  const [brandId, setBrandId] = useState<number | null>(null);
  const [chosenOwner, setOwner] = useState<Owner>("centre");

  const { sections, columns, rows, skipped, decimalMark } = useMemo(() => {
    const sections = list?.sections.filter(({ sheet }) => !leftOutSheets.includes(sheet ?? "")) ?? [];
    const columns = matchColumns(sections, answers);
    return { sections, columns, ...listRows(sections, columns) };
  }, [list, leftOutSheets, answers]);

  const fields = columns.map(({ field }) => field);
  const owner = fields.includes("stock") && !fields.includes("brandStock") ? chosenOwner : null;
  const question = questionOf(columns, brandId);
  const pieces = useMemo(() => {
    const options = { decimalMark, brandId: brandId || null, owner: owner ?? "centre" };
    return question ? null : piecesOf(rows).map((piece) => ({ ...options, rows: piece }));
  }, [question, rows, decimalMark, brandId, owner]);

  return {
    ...{ columns, skipped, decimalMark, question, pieces },
    ...{ leftOutSheets, setLeftOutSheets, brandId, setBrandId, owner, setOwner },
    answer: (heading, field) => setAnswers(withAnswer(sections, answers, heading, field)),
  };
}
