import { collections } from "../client/collections";
import { text } from "../client/i18n";
import { session } from "../client/session";
import { Scene } from "../documents/scene";
import type { Data } from "../world/data";
import { dungeonScene } from "./dungeon";

/** A prepared scene. Its title and caption are `Tour.<id>.Title` and `.Caption` in lang/en.json. */
export interface TourStop {
  id: string;
  scene(): Data;
  /** The faces that the next dice will show. */
  dice: number[];
}

export const TOUR: TourStop[] = [{ id: "Guardroom", scene: dungeonScene, dice: [5, 2] }];

/** Opens a fresh copy of the stop's scene, in place of any from an earlier visit. */
export async function visit(stop: TourStop): Promise<void> {
  const earlier = collections.scenes.filter((scene) => scene.getFlag("world", "tour") === stop.id);
  const scene = (await Scene.create({
    ...stop.scene(),
    name: text(`Tour.${stop.id}.Title`),
    "flags.world.tour": stop.id,
  })) as Scene;
  await scene.activate();
  await Scene.deleteDocuments(earlier.map(({ id }) => id));
  session.hub.loadedDice.splice(0, Infinity, ...stop.dice);
}
