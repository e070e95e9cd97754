import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { SoundMapInput } from "../../src/acoustics/sound-map";
import { generateDungeon, tile } from "./dungeon";
import { benchBuild, benchGrowth, benchHalvings, benchToggle } from "./sound-map";

type Scenes = [name: string, input: SoundMapInput][];

function readScenes(folder: string): Scenes {
  return readdirSync(folder)
    .filter((file) => file.endsWith(".json"))
    .map((file): Scenes[number] => {
      const { walls, sceneRect, width, height, grid } = JSON.parse(readFileSync(join(folder, file), "utf8"));
      return [file, { walls, bounds: sceneRect ?? { x: 0, y: 0, width, height }, gridSize: grid?.size }];
    })
    .filter(([, input]) => input.walls?.length > 0);
}

const real = process.argv[2] ? readScenes(process.argv[2]) : [];
const small: Scenes = [["generated", generateDungeon(700, 1)], ...real];
const large: Scenes = [
  ["generated", generateDungeon(11_000, 2)],
  ...real.map(([name, input]): Scenes[number] => [`${name}, tiled`, tile(input, 10_000)]),
];

const sections: Record<string, () => void> = {
  "Halvings on 10,000+ walls, against a ray": () => large.forEach((scene) => benchHalvings(...scene)),
  "Halvings on small scenes, against a ray": () => small.forEach((scene) => benchHalvings(...scene)),
  "Toggle a door and ask, against a rebuild": () => large.forEach((scene) => benchToggle(...scene)),
  "Ten times the walls": benchGrowth,
  "Build on 10,000+ walls, against JSTS": () => large.forEach((scene) => benchBuild(...scene)),
};

for (const [title, run] of Object.entries(sections)) {
  console.log(title);
  run();
}
