// Safe in the browser.

import { meaningsOf } from "./headings";
import { FIELD_LABELS, type ListField, type Section } from "./price-list";

/** What the user has said of some headings. Null leaves the column out. */
export type Answers = ReadonlyMap<string, ListField | null>;

export type ListColumn = {
  heading: string;
  field: ListField | null;
  /** Set while the user must say what it holds. */
  doubt?: string;
  samples: string[];
};

const SAMPLES = 3;

function samplesOf(sections: Section[], heading: string): string[] {
  const samples = new Set<string>();
  for (const { headings, rows } of sections) {
    const place = headings.indexOf(heading);
    for (const { cells } of place < 0 ? [] : rows) {
      if (cells[place] && samples.add(cells[place]).size === SAMPLES) return [...samples];
    }
  }
  return [...samples];
}

/** The headings that share a section with this one, and so cannot hold the same field. */
function neighboursOf(sections: Section[], heading: string): string[] {
  const shared = sections.flatMap(({ headings }) => (headings.includes(heading) ? headings : []));
  return [...new Set(shared)].filter((other) => other !== heading);
}

function meaningsBeside(heading: string, neighbours: string[]): ListField[] {
  const meanings = meaningsOf(heading);
  const isTaken = (field: ListField): boolean => neighbours.some((each) => meaningsOf(each).join() === field);
  // Price is Callbook's own word for what the customer pays.
  if (/^price$/i.test(heading) && (isTaken("cost") || neighbours.includes(FIELD_LABELS.returnable)))
    return ["price"];
  // An Item beside a Code is the name.
  return meanings.join() === "code,name" ? meanings.filter((field) => !isTaken(field)) : meanings;
}

/** Every column of the list. One that could hold either of two things, or has a rival, waits for an answer. */
export function matchColumns(sections: Section[], answers: Answers): ListColumn[] {
  const found = [...new Set(sections.flatMap(({ headings }) => headings))].map((heading) => {
    const neighbours = neighboursOf(sections, heading);
    const samples = samplesOf(sections, heading);
    const isAnswered = (field: ListField): boolean => neighbours.some((each) => answers.get(each) === field);
    const meanings = meaningsBeside(heading, neighbours);
    const isOpen = !answers.has(heading) && !meanings.every(isAnswered);
    return { heading, neighbours, samples, meanings: isOpen ? meanings : [] };
  });
  return found.flatMap(({ heading, neighbours, samples, meanings }): ListColumn | [] => {
    const column = { heading, samples, field: answers.get(heading) ?? null };
    const [field, other] = meanings;
    if (!field) return samples.length > 0 || answers.has(heading) ? column : [];
    if (other)
      return { ...column, doubt: `Is this the ${FIELD_LABELS[field]} or the ${FIELD_LABELS[other]}?` };
    const rival = found.find((each) => neighbours.includes(each.heading) && each.meanings.join() === field);
    return rival
      ? { ...column, doubt: `This or ${rival.heading} could be the ${FIELD_LABELS[field]}.` }
      : { ...column, field };
  });
}

/** A field that is given to one column is taken from its neighbour. */
export function withAnswer(
  sections: Section[],
  answers: Answers,
  heading: string,
  field: ListField | null,
): Answers {
  const losers = neighboursOf(sections, heading).filter((each) => answers.get(each) === field);
  return new Map([...answers, ...losers.map((each) => [each, null] as const), [heading, field]]);
}
