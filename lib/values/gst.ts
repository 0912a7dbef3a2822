/** By the code that starts a GSTIN. */
export const STATES: Record<string, string> = {
  "01": "Jammu and Kashmir",
  "02": "Himachal Pradesh",
  "03": "Punjab",
  "04": "Chandigarh",
  "05": "Uttarakhand",
  "06": "Haryana",
  "07": "Delhi",
  "08": "Rajasthan",
  "09": "Uttar Pradesh",
  "10": "Bihar",
  "11": "Sikkim",
  "12": "Arunachal Pradesh",
  "13": "Nagaland",
  "14": "Manipur",
  "15": "Mizoram",
  "16": "Tripura",
  "17": "Meghalaya",
  "18": "Assam",
  "19": "West Bengal",
  "20": "Jharkhand",
  "21": "Odisha",
  "22": "Chhattisgarh",
  "23": "Madhya Pradesh",
  "24": "Gujarat",
  "26": "Dadra and Nagar Haveli and Daman and Diu",
  "27": "Maharashtra",
  "29": "Karnataka",
  "30": "Goa",
  "31": "Lakshadweep",
  "32": "Kerala",
  "33": "Tamil Nadu",
  "34": "Puducherry",
  "35": "Andaman and Nicobar Islands",
  "36": "Telangana",
  "37": "Andhra Pradesh",
  "38": "Ladakh",
  "97": "Other Territory",
};

const MOVED: Record<string, string> = { "25": "26", "28": "37" };
const UNION_TERRITORIES = ["04", "26", "31", "35", "38", "97"];

const plain = (name: string): string =>
  name
    .toLowerCase()
    .replaceAll("&", "and")
    .replace(/[^a-z]/g, "");

/** Reads `19`, `West Bengal` or `19-West Bengal`, and gives the code. */
export function readState(text: string): string | null {
  const digits = /^\d{1,2}(?!\d)/.exec(text.trim())?.[0].padStart(2, "0");
  const code = digits && (MOVED[digits] ?? digits);
  const named = Object.keys(STATES).find((each) => plain(STATES[each] ?? "") === plain(text));
  if (!code) return named ?? null;
  return code in STATES && (plain(text) === "" || named === code) ? code : null;
}

/** `19-West Bengal`, as the return writes it. */
export const formatState = (code: string): string => `${code}-${STATES[code]}`;

export const stateOfGstin = (gstin: string | null): string | null =>
  gstin ? readState(gstin.slice(0, 2)) : null;

/** What the State's half of the tax is called for a seller in this State. */
export const stateTaxName = (state: string | null): string =>
  UNION_TERRITORIES.includes(state ?? "") ? "UTGST" : "SGST";

/** The fifteenth character of a GSTIN, from the first fourteen. */
export function checkCharacter(start: string): string {
  const sum = [...start].reduce((total, character, index) => {
    const product = Number.parseInt(character, 36) * (1 + (index % 2));
    return total + Math.floor(product / 36) + (product % 36);
  }, 0);
  return ((36 - (sum % 36)) % 36).toString(36).toUpperCase();
}

export const cleanGstin = (typed: string): string => typed.replace(/[\s\p{Cf}-]/gu, "").toUpperCase();

/** Why this is no GSTIN, if so. */
export function gstinFault(gstin: string): string | null {
  if (gstin.length !== 15) return `A GSTIN has 15 characters, and this has ${gstin.length}`;
  if (!/^\d\d[A-Z]{5}\d{4}[A-Z][0-9A-Z]{3}$/.test(gstin)) {
    return "A GSTIN is two digits, a PAN and three more characters. Look for an O typed as 0, or an I as 1.";
  }
  if (!stateOfGstin(gstin)) return `No State has the code ${gstin.slice(0, 2)}`;
  return checkCharacter(gstin.slice(0, 14)) === gstin[14]
    ? null
    : "This GSTIN has a typing mistake: its last character does not match the rest";
}

/** A service's code, its SAC, starts with 99. */
export const isService = (hsn: string | null): boolean => hsn?.startsWith("99") ?? false;
