/** `text` is the root's size, which all type and spacing follow. */
const PAPERS = {
  A4: { margin: "12mm 12mm 14mm", text: "15px" },
  A5: { margin: "8mm 8mm 11mm", text: "12px" },
};

export type Paper = keyof typeof PAPERS;
export const PAPER_SIZES = Object.keys(PAPERS) as Paper[];

export const readPaper = (text: string | null): Paper | undefined =>
  PAPER_SIZES.find((size) => size === text?.toUpperCase());

/** Pages are counted through the whole print, so several copies go without numbers. */
export function paperStyle(paper: Paper, name: string, isOneCopy: boolean): string {
  const { margin, text } = PAPERS[paper];
  const small = "font: 7pt sans-serif";
  const count = isOneCopy ? `"Page " counter(page) " of " counter(pages)` : `""`;
  return `@page {
    size: ${paper}; margin: ${margin};
    @top-center { content: "" }
    @bottom-left { content: ${JSON.stringify(name)}; ${small} }
    @bottom-right { content: ${count}; ${small} }
  }
  @media print { html { font-size: ${text} } }`;
}
