import { idFor, type WorldData } from "../world/create-world";
import type { Data } from "../world/data";
import { MONSTERS, PARTY, tokenFor } from "./actors";
import { dungeonArt } from "./dungeon-art";
import { COLUMNS, DOORS, FLOORS, ROOMS, ROWS, SQUARE_PIXELS } from "./dungeon-plan";
import { darknessAt, lampAt, TORCH } from "./lights";
import { stoneWalls } from "./stone-walls";

export const [SOUTH, WEST, NORTH, EAST] = [0, 90, 180, 270];

/** Column, row and rotation of each token. */
// prettier-ignore
const PLACES: Record<string, [number, number, number][]> = {
  Brannoc: [[6, 11, EAST]],
  Wren: [[7, 12, EAST]],
  Ilyra: [[5, 10, EAST]],
  Tamsin: [[5, 12, EAST]],
  Odo: [[4, 11, EAST]],
  Orc: [[16, 10, SOUTH], [17, 10, SOUTH], [18, 11, WEST], [17, 13, NORTH]],
  Gnoll: [[14, 4, EAST], [15, 5, NORTH], [17, 4, SOUTH], [18, 5, WEST], [19, 4, WEST], [16, 3, SOUTH]],
  Ghoul: [[14, 19, EAST], [17, 19, WEST], [18, 19, WEST]],
};

export const pixels = (squares: number[]): number[] => squares.map((value) => value * SQUARE_PIXELS);

function tokensOf(actor: Data): Data[] {
  const name = actor.name as string;
  const places = PLACES[name]!;
  return places.map(([column, row, rotation], index) => {
    const [x, y] = pixels([column, row]);
    const _id = idFor(places.length > 1 ? `${name}${index + 1}` : name);
    return tokenFor(actor, { _id, x, y, rotation, hidden: name === "Ghoul", ...(name === "Odo" && { light: TORCH }) });
  });
}

export function dungeonScene(): Data {
  const doors = Object.entries(DOORS).map(([name, { ends, door = 1, ds = 0 }]) => ({
    _id: idFor(name),
    c: pixels(ends),
    door,
    ds,
  }));
  const stone = stoneWalls(
    FLOORS,
    Object.values(DOORS).map(({ ends }) => ends),
  );
  const [left, top, right, bottom] = pixels(ROOMS.Falls!) as [number, number, number, number];
  const falls = { type: "rectangle", x: left, y: top, width: right - left, height: bottom - top };
  return {
    _id: idFor("Hollow Keep"),
    name: "Under Hollow Keep",
    ...{ width: COLUMNS * SQUARE_PIXELS, height: ROWS * SQUARE_PIXELS, padding: 0 },
    background: { src: dungeonArt() },
    walls: [...stone.map((ends, index) => ({ _id: idFor(`wall${index}x`), c: pixels(ends) })), ...doors],
    tokens: [...PARTY, ...MONSTERS].flatMap(tokensOf),
    environment: { darknessLevel: 1 },
    lights: [lampAt(26.5, 10, 20), lampAt(5, 20, 15), darknessAt(29, 14.5, 10)],
    regions: [{ _id: idFor("Falls"), name: "Falls", shapes: [falls] }],
  };
}

/** The setting that has a world play by the articles, whatever its game system. */
export const ARTICLES_SETTING: Data = { key: "earshot.ruleset", value: JSON.stringify("articles") };

/** The world that the practice table opens with. */
export function dungeonWorld(): WorldData {
  return { actors: [...PARTY, ...MONSTERS], scenes: [dungeonScene()], settings: [ARTICLES_SETTING] };
}
