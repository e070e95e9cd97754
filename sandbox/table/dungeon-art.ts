import { type Box, COLUMNS, FLOORS, ROOMS, ROWS } from "./dungeon-plan";

const INK = "#2b2622";
const PAPER = "#f3ead3";
const WATER = "#a9c9cc";

function rectangles(boxes: Box[], attributes: string): string {
  const rectangle = ([left, top, right, bottom]: Box): string =>
    `<rect x="${left}" y="${top}" width="${right - left}" height="${bottom - top}" ${attributes}/>`;
  return boxes.map(rectangle).join("");
}

function row(count: number, place: (index: number) => Box): Box[] {
  return Array.from({ length: count }, (_, index) => place(index));
}

function furnishings(): string {
  const bunks = row(4, (n) => [12.6 + n * 2.25, 2.2, 13.5 + n * 2.25, 3.7]);
  const tombs = row(4, (n) => [12.1 + n * 2, 20.4, 12.9 + n * 2, 21.8]);
  const crates = row(4, (n) => [
    3.2 + (n % 3) * 0.85,
    2.2 + Math.floor(n / 3) * 0.85,
    3.9 + (n % 3) * 0.85,
    2.9 + Math.floor(n / 3) * 0.85,
  ]);
  const steps = row(4, (n) => [2 + n * 0.25, 11, 2.25 + n * 0.25, 13]);
  const pillars = row(6, (n) => [24.2 + (n % 3) * 2, n < 3 ? 9.7 : 13.7, 24.8 + (n % 3) * 2, n < 3 ? 10.3 : 14.3]);
  const tables: Box[] = [[16.1, 11.2, 17.9, 12.8], [28.9, 11, 29.7, 13], [25.9, 2.3, 27.1, 3]]; // prettier-ignore
  const pools: Box[] = [[3, 18.3, 7, 20.7], [27.6, 18.3, 29.8, 21.7]]; // prettier-ignore
  return `<g stroke="#8b7d66" stroke-width=".04" fill="#e0d2b0">
    ${rectangles([...bunks, ...tombs, ...crates, ...tables], 'rx=".08"')}${rectangles(steps, "")}
    ${rectangles(pillars, 'rx=".3"')}${rectangles(pools, `rx="1" fill="${WATER}"`)}</g>`;
}

function labels(): string {
  const label = ([name, [left, top, right, bottom]]: [string, Box]): string => {
    const isAtTop = ["Crypt", "Falls", "Cistern"].includes(name);
    return `<text x="${(left + 0.3) * 100}" y="${(isAtTop ? top + 0.8 : bottom - 0.48) * 100}" textLength="${Math.min(name.length * 36, (right - left - 1) * 100)}">${name}</text>`;
  };
  return `<g transform="scale(.01)" font-family="Georgia, serif" font-style="italic" font-size="58" fill="#5d5140">${Object.entries(ROOMS).map(label).join("")}</g>`;
}

/** Floors as an embedded picture, drawn in squares from the same plan as their walls. */
export function floorArt(floors: Box[], columns: number, rows: number, details = ""): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${columns} ${rows}">
    <defs>
      <pattern id="squares" width="1" height="1" patternUnits="userSpaceOnUse">
        <rect width="1" height="1" fill="${PAPER}"/><path d="M0 1V0H1" fill="none" stroke="#cdbf9f" stroke-width=".05"/>
      </pattern>
      <pattern id="rock" width="1" height="1" patternUnits="userSpaceOnUse" patternTransform="rotate(32)">
        <path d="M0 .1h.5M0 .25h.5M0 .4h.5M.6 0v.5M.75 0v.5M.9 0v.5M.1 .5v.5M.25 .5v.5M.4 .5v.5M.5 .6h.5M.5 .75h.5M.5 .9h.5" stroke="#8b7d66" stroke-width=".035"/>
      </pattern>
    </defs>
    <rect width="${columns}" height="${rows}" fill="#3b3531"/>
    ${rectangles(floors, `stroke="${INK}" stroke-width="1.3" stroke-linejoin="round"`)}
    ${rectangles(floors, 'stroke="url(#rock)" stroke-width="1.1" stroke-linejoin="round"')}
    ${rectangles(floors, 'fill="url(#squares)"')}${details}
  </svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg.replace(/\s+/g, " "))}`;
}

export function dungeonArt(): string {
  return floorArt(FLOORS, COLUMNS, ROWS, furnishings() + labels());
}
