import type { Data } from "../world/data";
import { dungeonScene, EAST, NORTH, SOUTH, WEST } from "./dungeon";
import { darknessAt, lampAt, TORCH } from "./lights";
import { type Layout, type Placement, situationScene } from "./situation-scene";

/** A prepared scene. Its title and caption are `Tour.<id>.Title` and `.Caption` in lang/en.json. */
export interface TourStop {
  id: string;
  scene(): Data;
  /** The faces that the next dice will show, those of any sneaking in `calls` first. */
  dice?: number[];
  /** Calls to the module's API, each with its arguments, that set the stage. */
  calls?: [name: string, ...unknown[]][];
  /** The names of the tokens that start alert. */
  alert?: string;
}

const facing = (rotation: number, angle = 360): Data => ({ rotation, sight: { angle } });

/* prettier-ignore */ const CHAMBER: Layout = { floors: [[2, 2, 8, 9], [8, 5, 44, 6]], door: [8, 5, 8, 6] };
/* prettier-ignore */ const PIT: Layout = { floors: [[4, 2, 17, 13], [10, 13, 11, 27], [7, 17, 14, 21]], ledge: [4, 11, 17, 11] };
/* prettier-ignore */ const CORNER: Layout = { floors: [[3, 2, 12, 7], [12, 4, 14, 5], [13, 4, 14, 11], [3, 11, 16, 17]] };
/* prettier-ignore */ const CELL: Layout = { floors: [[2, 4, 10, 7], [10, 2, 17, 9]], door: [10, 4, 10, 7] };
/* prettier-ignore */ const LOOP: Layout = { floors: [[2, 2, 9, 8], [11, 2, 17, 8], [4, 8, 5, 15], [4, 14, 16, 15], [15, 8, 16, 15]], door: [15, 8, 16, 8] };
const HALL: Layout = { floors: [[4, 2, 7, 19]] };

const GNOLLS: Placement[] = [[10, 6], [9, 5], [11, 5]].map(([column, row]) => ["Gnoll", column!, row!, facing(SOUTH, 180)]); // prettier-ignore
const GHOUL: Placement = ["Ghoul", 5, 3, facing(SOUTH)];

function stop(
  id: string,
  layout: Layout,
  placements: Placement[],
  more: Omit<TourStop, "id" | "scene"> = {},
): TourStop {
  return { id, scene: () => situationScene(layout, placements), ...more };
}

function scouting(id: string, gait: string, dice: number[]): TourStop {
  return stop(id, PIT, [...GNOLLS, ["Pip", 10, 15, facing(NORTH)]], {
    alert: "Gnoll",
    calls: [["setGait", "Pip", gait]],
    dice,
  });
}

function stalking(id: string, dice: number[]): TourStop {
  return stop(id, HALL, [GHOUL, ["Sael", 5, 11, facing(NORTH)]], {
    alert: "Ghoul",
    calls: [["setGait", "Sael", "sneak"]],
    dice,
  });
}

function rushing(id: string, layout: Layout, dice: number[]): TourStop {
  return stop(id, layout, [GHOUL, ["Corin", 5, 15, facing(NORTH)]], {
    alert: "Ghoul",
    calls: [["setGait", "Corin", "cautious"]],
    dice,
  });
}

/** The worked examples of the hearing rules, in the order that the rules give them, and then those of light and of the dungeon turn. */
// prettier-ignore
export const TOUR: TourStop[] = [
  { id: "Guardroom", scene: dungeonScene, dice: [5, 2] },
  stop("Hammering", CHAMBER, [["Brannoc", 5, 5], ["Orc", 22, 5, facing(WEST)], ["Orc", 40, 5, facing(WEST)]], { alert: "Orc" }),
  stop("Mine", CHAMBER, [["Brannoc", 4, 4], ["Aveline", 4, 6], ["Gnoll", 5, 4], ["Gnoll", 5, 6], ["Orc", 13, 5]], { calls: [["setOverwhelming", true]], dice: [4, 5] }),
  stop("Crypt", { ...CHAMBER, isDoorOpen: true }, [["Brannoc", 5, 5], ["Ghoul", 40, 5, facing(WEST)]], { alert: "Ghoul" }),
  stop("Spell", CHAMBER, [["Odo", 5, 5], ["Orc", 10, 5], ["Orc", 11, 5]], { alert: "Orc" }),
  stop("A", PIT, [...GNOLLS, ["Brannoc", 10, 19], ["Zombie", 10, 18], ["Zombie", 11, 18]], { dice: [4, 5] }),
  scouting("B", "sneak", [40]),
  stop("C", PIT, [...GNOLLS, ["Brannoc", 10, 25, facing(NORTH)]], { alert: "Gnoll" }),
  scouting("D1", "hide", [34, 14]),
  scouting("D2", "hide", [30, 68]),
  stop("E", CORNER, [["Ghoul", 6, 6], ["Ghoul", 5, 5], ["Aveline", 6, 14, facing(NORTH)], ["Ilyra", 7, 15], ["Odo", 5, 15]], { calls: [["setGait", "Aveline", "cautious"]], dice: [5, 2] }),
  stop("F", CELL, [["Ghoul", 12, 5], ["Ghoul", 13, 4], ["Aveline", 5, 5, facing(EAST)], ["Ilyra", 9, 4, facing(EAST)], ["Pip", 9, 6, facing(EAST)]], { calls: [["setGait", "Aveline", "cautious"], ["setActivity", "Ghoul", "slurping"]], dice: [9, 1, 2] }),
  stalking("G1", [12, 6, 4]),
  stalking("G2", [55, 6, 2]),
  rushing("H1", HALL, [6, 3]),
  rushing("H2", { ...HALL, door: [4, 9, 7, 9] }, [6, 2]),
  stop("Torch", { ...CHAMBER, isDoorOpen: true, lights: [lampAt(26.5, 5.5, 10), darknessAt(3, 8, 7)] }, [["Odo", 5, 3, { light: TORCH }], ["Wren", 7, 7], ["Orc", 35, 5, facing(WEST)]]),
  stop("StuckDoor", CELL, [["Brannoc", 9, 5, facing(EAST)], ["Odo", 8, 4], ["Orc", 14, 4], ["Orc", 15, 6]], { dice: [6] }),
  stop("Arrival", LOOP, [["Brannoc", 6, 4], ["Aveline", 6, 5], ["Orc", 7, 4], ["Ghoul", 13, 4], ["Ghoul", 14, 3]], { dice: [4, 5] }),
  { id: "Turn", scene: dungeonScene, calls: [["nextTurn"], ["nextTurn"]], dice: [1, 4, 4] },
];
