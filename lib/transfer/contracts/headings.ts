import { headingKey } from "@/lib/transfer/small-sheets/sheet-row";
import { CONTRACT_COLUMNS, type ContractColumn } from "./sheet";

const OF = "(amc|contract|cover|plan)?";
const SERVICES = "(free|pm|preventive)?(services?|servicings?|visits?|pms?)";

/** Sr No and S No count the rows, so they are no serial. */
const HEADINGS: Record<ContractColumn, string> = {
  name: "(customer|cust|client|party|consumer)s?(name)?|name(of(the)?(customer|client|party))?",
  mobile:
    "(customer|cust|client|registered)?(mobile|mob|phone|ph|contact|cell|tel|telephone)(no|num|number)?",
  address: "(customer|cust|site|full|installation)?(address|addr)",
  brand: "(brand|make|company|manufacturer)(name)?",
  product: "(products?|appliance|item|equipment|machine)(name|type|category)?",
  model: "(product|machine)?model(no|name|number)?",
  serial:
    "(product|machine|unit|indoor|idu)?serial(no|num|number)?|(product|machine|mc|unit|indoor|idu)(sr|sl|s)no",
  plan: "(amc|contract)?(plan|package|scheme)(name|type)?|(amc|contract)type|typeof(amc|contract)",
  from: `${OF}(start(s|ing)?|(valid|period|effective)?from)(date|dt|on)?|wef|(amc|contract)date|dateof(amc|contract|start)`,
  to: `${OF}(end(s|ing)?|expiry|expires|exp|(valid|period)?(to|till|upto|until))(date|dt|on)?|dateofexpiry`,
  months: `${OF}(period|duration|term|tenure|validity|noof)?(in)?months`,
  years: `${OF}(period|duration|term|tenure|validity|noof)?(in)?(years|yrs)`,
  period: `${OF}(period|duration|term|tenure|validity)`,
  price: `${OF}(total)?(amount|amt|price|value|charges?|fees?|cost)`,
  visits: `(total)?(noof|numberof)?${SERVICES}(count|included|promised|allowed)?`,
  done: `(noof|numberof)?${SERVICES}(done|completed|given|used|availed)|(done|completed)(${SERVICES})?`,
  partsCovered: "(with)?(spare)?(parts|spares)(covered|cover|included)?(yn|yesno)?|comprehensive",
};

const PATTERNS = CONTRACT_COLUMNS.map((column) => [column, new RegExp(`^(${HEADINGS[column]})$`)] as const);

export function columnOf(heading: string): ContractColumn | undefined {
  const key = headingKey(
    heading.slice(0, 80).replace(/\(?dd\W?mm\W?y+\)?|\(?\bincl\w*\.? (gst|tax)\)?/i, ""),
  );
  const [column] = PATTERNS.find(([, pattern]) => pattern.test(key)) ?? [];
  // Service 1 and 2nd Visit hold a day each.
  return (column === "visits" || column === "done") && /\d/.test(heading) ? undefined : column;
}
