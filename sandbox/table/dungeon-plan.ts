/** Left, top, right and bottom, in 5 ft squares. */
export type Box = [number, number, number, number];

export const SQUARE_PIXELS = 100;
export const [COLUMNS, ROWS] = [32, 24];

/** Floors that touch are joined, unless a door stands between them. */
export const ROOMS: Record<string, Box> = {
  "Entry Hall": [2, 9, 8, 15],
  Guardroom: [13, 9, 20, 15],
  Barracks: [12, 2, 21, 7],
  Shrine: [23, 8, 30, 16],
  Vault: [24, 2, 29, 6],
  Crypt: [11, 18, 20, 22],
  Cistern: [2, 17, 8, 22],
  Storeroom: [3, 2, 9, 6],
  Falls: [23, 18, 30, 22],
};

export const PASSAGES: Box[] = [
  [8, 11, 13, 12],
  [16, 7, 17, 9],
  [20, 12, 23, 13],
  [26, 6, 27, 8],
  [15, 15, 16, 18],
  [4, 15, 6, 17],
  [8, 20, 11, 21],
  [5, 6, 6, 9],
  [9, 4, 12, 5],
  [26, 16, 27, 18],
];

/** Each door's ends, in squares. Its id is made from its name. */
export const DOORS: Record<string, { ends: Box; door?: number; ds?: number }> = {
  "Guardroom west": { ends: [13, 11, 13, 12] },
  "Guardroom east": { ends: [20, 12, 20, 13] },
  "Guardroom south": { ends: [15, 15, 16, 15] },
  "Barracks south": { ends: [16, 7, 17, 7], ds: 1 },
  "Barracks west": { ends: [12, 4, 12, 5], ds: 2 },
  Shrine: { ends: [23, 12, 23, 13] },
  Vault: { ends: [26, 8, 27, 8], door: 2 },
  "Crypt north": { ends: [15, 18, 16, 18] },
  "Crypt west": { ends: [11, 20, 11, 21] },
  Storeroom: { ends: [5, 6, 6, 6] },
  Falls: { ends: [26, 16, 27, 16] },
};

export const FLOORS = [...Object.values(ROOMS), ...PASSAGES];
