// SVG. Each says that it is invented, and takes only the demo's own words, which need no escaping.

const FONT = `font-family="Inter, Arial, Helvetica, DejaVu Sans, sans-serif"`;
const CASING = `fill="#f8fafc" stroke="#94a3b8" stroke-width="4"`;
const DARK = `fill="#334155"`;

const slats = (x: number, y: number, width: number, count: number): string =>
  Array.from(
    { length: count },
    (_, row) => `<rect x="${x}" y="${y + row * 20}" width="${width}" height="8" rx="4" fill="#94a3b8"/>`,
  ).join("");

/** On a sheet of 800 by 600. */
const SHAPES: Record<string, string> = {
  "Split AC": `<path d="M640 330v70h160" fill="none" stroke="#b45309" stroke-width="12"/>
    <rect x="110" y="150" width="580" height="190" rx="34" ${CASING}/>${slats(150, 280, 500, 2)}
    <rect x="580" y="190" width="70" height="34" rx="6" ${DARK}/>`,
  "Window AC": `<rect x="170" y="130" width="460" height="300" rx="16" ${CASING}/>${slats(200, 165, 300, 12)}
    <circle cx="565" cy="230" r="26" ${DARK}/><circle cx="565" cy="320" r="26" ${DARK}/>`,
  Refrigerator: `<rect x="280" y="50" width="240" height="470" rx="22" ${CASING}/><path d="M280 210h240" ${CASING}/>
    <rect x="302" y="110" width="12" height="75" rx="6" ${DARK}/><rect x="302" y="235" width="12" height="120" rx="6" ${DARK}/>`,
  "Washing Machine": `<rect x="240" y="110" width="320" height="410" rx="22" ${CASING}/><path d="M240 190h320" ${CASING}/>
    <circle cx="400" cy="350" r="112" ${DARK}/><circle cx="400" cy="350" r="84" fill="#7dd3fc"/><circle cx="505" cy="150" r="20" ${DARK}/>`,
  "Microwave Oven": `<rect x="170" y="250" width="460" height="270" rx="16" ${CASING}/>
    <rect x="200" y="280" width="300" height="210" rx="10" ${DARK}/>${slats(530, 290, 70, 6)}<circle cx="565" cy="455" r="26" ${DARK}/>`,
  "Water Heater": `<path d="M360 400v120" stroke="#dc2626" stroke-width="14"/><path d="M440 400v120" stroke="#2563eb" stroke-width="14"/>
    <rect x="280" y="70" width="240" height="340" rx="80" ${CASING}/><circle cx="400" cy="320" r="28" ${DARK}/>`,
};

const WALLS = ["#fde9c8", "#d9ead3", "#dbe7f6", "#f3dede"];

const text = (x: number, y: number, size: number, words: string, style = DARK): string =>
  `<text x="${x}" y="${y}" font-size="${size}" ${style}>${words}</text>`;

const sheet = (width: number, content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="600" ${FONT}>${content}</svg>`;

const INVENTED = text(400, 572, 22, "Invented for the demo", `${DARK} text-anchor="middle"`);

export function drawAppliance(product: string, turn: number): string {
  return sheet(
    800,
    `<rect width="800" height="600" fill="${WALLS[turn % WALLS.length]}"/>
    <rect y="520" width="800" height="80" fill="#cbb89d"/>${SHAPES[product]}${INVENTED}`,
  );
}

export type Plate = { product: string; model: string; serial: string };

export function drawPlate({ product, model, serial }: Plate): string {
  const bars = [...serial.repeat(3)].map(
    (sign, place) =>
      `<rect x="${140 + place * 16}" y="350" width="${3 + (sign.charCodeAt(0) % 4) * 3}" height="90" ${DARK}/>`,
  );
  return sheet(
    800,
    `<rect width="800" height="600" fill="#cbd5e1"/><g transform="rotate(-3 400 300)">
    <rect x="100" y="100" width="600" height="390" rx="14" ${CASING}/>
    ${text(140, 175, 40, product, `${DARK} font-weight="bold"`)}${text(140, 245, 32, `Model ${model}`)}
    ${text(140, 300, 32, `Serial ${serial}`)}${bars.join("")}</g>${INVENTED}`,
  );
}

export type Offer = { title: string; price: string; terms: string; product: string; colour: string };

/** Twice as wide as tall, as the booking page shows it. */
export function drawOffer({ title, price, terms, product, colour }: Offer): string {
  const [white, bold] = [`fill="#fff"`, `font-weight="bold"`];
  return sheet(
    1200,
    `<rect width="1200" height="600" fill="${colour}"/><circle cx="950" cy="300" r="290" fill="#fff" opacity=".2"/>
    <g transform="translate(650 85) scale(.72)">${SHAPES[product]}</g>
    ${text(70, 190, 62, title, `${white} ${bold}`)}${text(70, 320, 104, price, `fill="#fde047" ${bold}`)}
    ${text(70, 400, 36, terms, white)}${text(70, 540, 28, "An invented offer, for the demo", white)}`,
  );
}
