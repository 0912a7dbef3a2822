// Safe in the browser.

import { headingKey } from "@/lib/transfer/small-sheets/sheet-row";
import { LIST_FIELDS, type ListField } from "./price-list";

const THING = "(?:spareparts?|spares?|parts?|items?|material|mat|product|article|component|sku)";
const RATE = "(?:price|rate|cost)";
const QUANTITY = "(?:qty|quantity)";
/** What may follow the name of an amount. */
const TERMS =
  "(?:(?:per)?(?:unit|pc|piece)|each)?(?:(?:incl?|excl?|including|excluding|with|without|before)(?:of)?(?:all)?(?:gst|tax|taxes))?";

const SYNONYMS: Record<ListField, string> = {
  code: `(?:${THING}|sap)?code(?:no)?|${THING}(?:no|num|number|id)|sku|pn|partnocode`,
  name: `${THING}?(?:name|description|desc|details)|(?:name|description)of(?:the)?(?:${THING}|goods)|particulars`,
  brandId: "(?:brand|make|company|manufacturer)(?:name)?",
  unit: "(?:base)?(?:units?|uom|unitofmeasure(?:ment)?)|um",
  hsn: "(?:hsn|hsnsac|sac|hs)(?:code|no|number)?",
  gstRate: "(?:i?gst|tax)(?:rate|slab)?(?:in)?(?:%|percent|percentage)?|rateof(?:gst|tax)%?",
  cost: `${RATE}?(?:(?:net)?(?:dealer|distributor|purchase|buying|landing|landed|asc|asp)s?${RATE}|(?:unit)?cost(?:price)?|ndp|dp|dlp)${TERMS}`,
  price: `${RATE}?(?:(?:selling|sales?|retail|customer|consumer)${RATE}|mrp|maximumretailprice|rsp)${TERMS}`,
  reorderLevel: `(?:reorder|min|minimum)(?:stock)?(?:level|point|${QUANTITY})?|rol|msl`,
  returnable: "(?:defective)?(?:returnable|goesback)(?:yn|yesno)?|defectivereturn(?:yn)?",
  stock: `(?:opening|op|closing|current|available|in)?(?:stock|balance|${QUANTITY}|stock${QUANTITY})|(?:stock|${QUANTITY})?(?:in|on)hand`,
  brandStock: "(?:brands?|consignment)stock",
};

const PATTERNS = LIST_FIELDS.map((field) => [field, new RegExp(`^(?:${SYNONYMS[field]})$`)] as const);
const SOME_AMOUNT = /\b(price|rate|cost|mrp|ndp)\b/i;
const NO_PRICE = /\b([csi]gst|gst ?rate|tax ?rate|disc(ount)?|total|date)\b|%/i;
const SOME_THING = new RegExp(`^${THING}$`);

/** What a heading may mean. A Rate is the cost in one list and the price in the next. */
export function meaningsOf(heading: string): ListField[] {
  const key = headingKey(heading.replace("#", " no"));
  const known = PATTERNS.find(([, pattern]) => pattern.test(key));
  if (known) return [known[0]];
  const words = heading.replace(/_|(?<=[a-z])(?=[A-Z])/g, " ");
  if (SOME_AMOUNT.test(words) && !NO_PRICE.test(words)) return ["cost", "price"];
  return SOME_THING.test(key) ? ["code", "name"] : [];
}
