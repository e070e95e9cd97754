import { idFor } from "../world/create-world";
import type { Data } from "../world/data";
import { MONSTERS, PARTY, tokenFor, TOUR_CAST } from "./actors";
import { pixels } from "./dungeon";
import { floorArt } from "./dungeon-art";
import { type Box, SQUARE_PIXELS } from "./dungeon-plan";
import { stoneWalls } from "./stone-walls";

const MARGIN_SQUARES = 2;

/** A small map, in 5 ft squares. */
export interface Layout {
  floors: Box[];
  /** Its id is made from "Door". */
  door?: Box;
  isDoorOpen?: boolean;
  /** Blocks sight alone. */
  ledge?: Box;
  lights?: Data[];
}

/** An actor's name, its column and row, and anything else about its token. */
export type Placement = [name: string, column: number, row: number, traits?: Data];

export function situationScene(
  { floors, door, isDoorOpen, ledge, lights = [] }: Layout,
  placements: Placement[],
): Data {
  const [columns, rows] = [2, 3].map((edge) => Math.max(...floors.map((box) => box[edge]!)) + MARGIN_SQUARES) as [
    number,
    number,
  ];
  const actors = [...PARTY, ...MONSTERS, ...TOUR_CAST];
  const ledgeArt = ledge && `<path d="M${ledge.join(" ")}" stroke="#8b7d66" stroke-width=".2" stroke-dasharray=".1"/>`;
  return {
    width: columns * SQUARE_PIXELS,
    height: rows * SQUARE_PIXELS,
    padding: 0,
    background: { src: floorArt(floors, columns, rows, ledgeArt) },
    walls: [
      ...stoneWalls(floors, door ? [door] : []).map((ends) => ({ c: pixels(ends) })),
      ...(door ? [{ _id: idFor("Door"), c: pixels(door), door: 1, ds: isDoorOpen ? 1 : 0 }] : []),
      ...(ledge ? [{ c: pixels(ledge), move: 0, sound: 0 }] : []),
    ],
    lights,
    tokens: placements.map(([name, column, row, traits]) => {
      const [x, y] = pixels([column, row]);
      return tokenFor(
        actors.find((actor) => actor.name === name)!,
        { x, y, ...traits },
      );
    }),
  };
}
