import { Tokenizer } from "htmlparser2";

/** The only attributes kept, since one tag may have millions. */
const LAYOUT = ["colspan", "rowspan", "hidden", "style"] as const;

export type Attributes = Partial<Record<(typeof LAYOUT)[number], string>>;

export type TagVisitor = {
  open: (name: string, attributes: Attributes, closesItself: boolean) => void;
  close: (name: string) => void;
  /** With its entities as written. */
  text: (text: string) => void;
};

function ignore(): void {}

/**
 * A page's tags as written, with their names in lower case. htmlparser2's `Parser` would pair them: it ends
 * a table at a stray `</div>` or `</form>`, and takes time as the square of the tags left open.
 */
export function visitTags(html: string, visitor: TagVisitor): void {
  const nameAt = (start: number, end: number): string => html.slice(start, end).toLowerCase();
  let tag = "";
  let attributes: Attributes = {};
  let attribute: keyof Attributes | undefined;
  const tokenizer = new Tokenizer(
    { decodeEntities: false, recognizeSelfClosing: true },
    {
      onopentagname: (start, end) => {
        tag = nameAt(start, end);
        attributes = {};
      },
      onattribname: (start, end) => {
        const name = nameAt(start, end);
        attribute = LAYOUT.find((known) => known === name);
        if (attribute) attributes[attribute] = "";
      },
      onattribdata: (start, end) => {
        if (attribute) attributes[attribute] += html.slice(start, end);
      },
      onopentagend: () => visitor.open(tag, attributes, false),
      onselfclosingtag: () => visitor.open(tag, attributes, true),
      onclosetag: (start, end) => visitor.close(nameAt(start, end)),
      ontext: (start, end) => visitor.text(html.slice(start, end)),
      onattribend: ignore,
      onattribentity: ignore,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onend: ignore,
      onprocessinginstruction: ignore,
      ontextentity: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
}
