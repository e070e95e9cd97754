/** Odds found in a clause, as a chance in 6, and where they stand in it. */
export interface OddsPhrase {
  value: number;
  start: number;
  end: number;
}

const DIE = String.raw`(?:(?: chances?)?[ -]?(?:in|on|out of|\/)[ -]?(?:an? )?(?:1?d)?(?<sides>\d{1,3})\b)`;
const RANGE = String.raw`1 ?(?:-|to|or) ?(?<faces>\d{1,2})\b`;
const ON_A_ROLL = String.raw`\b(?:on|rolls? of) (?:an? )?`;
const NUMBER_STARTS = String.raw`(?<![\d.,d+-])`;
const COUNTS_NOTHING = String.raw`(?![\d'-]| ?(?:rounds?|segments?|turns?|points?|damage|hp|hd|hit|feet|ft|attacks?)\b)`;
// A number is odds only in these shapes, so that "2d6 damage", "bite 1-4" and "on 1-3 rounds" are not.
const SHAPES = [
  `${NUMBER_STARTS}${RANGE}${DIE}`,
  `(?:${ON_A_ROLL}|^[ :(]+)${RANGE}`,
  String.raw`${NUMBER_STARTS}(?<faces>\d{1,2})${DIE}`,
  String.raw`${ON_A_ROLL}(?<faces>\d)\b(?! ?[-+/d] ?\d| ?\+| (?:or|to) )`,
  String.raw`${NUMBER_STARTS}(?<faces>\d{1,3}) ?(?<percent>%)`,
].map((shape) => new RegExp(shape + COUNTS_NOTHING, "i"));

/** The first odds in a clause: "on 1-3", "5-in-6", "1 chance in 6", "90%". Other dice are scaled to a d6. */
export function oddsIn(clause: string): OddsPhrase | undefined {
  const matches = SHAPES.flatMap((shape) => [shape.exec(clause)].filter((match) => match !== null));
  const firstEnd = Math.min(...matches.map((match) => match.index + match[0].length));
  // Several shapes can fit the same odds, and the earliest in the list reads the most of them.
  const match = matches.find(({ index }) => index < firstEnd);
  if (!match) return undefined;
  const faces = Number(match.groups!.faces);
  const sides = match.groups!.percent ? 100 : Number(match.groups!.sides ?? 6);
  if (faces < 1 || faces > sides) return undefined;
  return {
    value: Math.max(1, Math.round((6 * faces) / sides)),
    start: match.index,
    end: match.index + match[0].length,
  };
}
