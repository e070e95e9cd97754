import { alone } from "../../foundry/failures";
import { t } from "../../foundry/language";
import { flagData, flagsOf, MODULE_ID } from "../../foundry/stored";
import { insist } from "./probe";

// Whatever the check writes is its own, bears its user's id, and is deleted by the probe that made it.

/** Marks a document as the check's. */
export function scratchFlags(): { scratchOf: string } {
  return { scratchOf: game.user.id! };
}

export function isScratch(document: { flags?: unknown }): boolean {
  return flagsOf(document).scratchOf === game.user.id;
}

/** The check's documents that are in the world now. */
export function leftovers(): { delete(): Promise<unknown> }[] {
  const settings = game.settings.storage.get("world") as unknown as Collection<Setting>;
  return [
    ...game.scenes.filter(isScratch),
    ...game.messages.filter(isScratch),
    ...settings.filter(({ key }) => key === `${MODULE_ID}.scratch`),
  ];
}

/** Deletes what a check left, as one that a reload cut short does. */
export async function sweepScratch(): Promise<void> {
  if (game.user.isGM) await Promise.all(leftovers().map((document) => document.delete()));
}

/** Creates a scratch document, unless Foundry or another module has changed it so that players would notice. */
export async function createUnseen<Draft extends { flags?: unknown }, Result>(
  hook: "preCreateScene" | "preCreateChatMessage",
  isUnseen: (draft: Draft) => boolean,
  create: () => Promise<Result>,
): Promise<Result> {
  let isStopped = false;
  const guard = (draft: Draft): boolean => {
    if (!isScratch(draft) || alone(() => isUnseen(draft), false)) return true;
    isStopped = true;
    return false;
  };
  const guardId = Hooks.on(hook, guard as never);
  const result = await create().finally(() => Hooks.off(hook, guardId));
  insist(!isStopped, "wouldShow");
  return result;
}

export const SPACE_PIXELS = 100;
export const SPACE_FEET = 5;

/** A scene that nobody views, and the things on it. The token has no actor, so it takes no part in play. */
export interface ScratchScene {
  scene: Scene;
  token: TokenDocument;
  wall: WallDocument;
  /** The top left space. */
  region: RegionDocument;
}

function sceneData(): Scene.CreateData {
  const name = t("Check.Title");
  return {
    name,
    active: false,
    navigation: false,
    width: 10 * SPACE_PIXELS,
    height: 10 * SPACE_PIXELS,
    padding: 0,
    grid: { type: CONST.GRID_TYPES.SQUARE, size: SPACE_PIXELS, distance: SPACE_FEET, units: "ft" },
    tokens: [{ name, x: 0, y: 0, hidden: true }],
    walls: [{ c: [0, 5 * SPACE_PIXELS, SPACE_PIXELS, 5 * SPACE_PIXELS], door: CONST.WALL_DOOR_TYPES.DOOR }],
    regions: [{ name, shapes: [{ type: "rectangle", x: 0, y: 0, width: SPACE_PIXELS, height: SPACE_PIXELS }] }],
    ...flagData({ ...scratchFlags(), off: true }),
  } as Scene.CreateData;
}

/** Runs a probe on a scene of its own, which goes however the probe ends. */
export async function onScratchScene(work: (scratch: ScratchScene) => unknown): Promise<void> {
  const scene = await createUnseen(
    "preCreateScene",
    ({ active, navigation }: Scene) => !active && !navigation,
    () => foundry.documents.Scene.implementation.create(sceneData()),
  );
  insist(scene, "cancelled");
  try {
    const { tokens, walls, regions } = scene;
    await work({ scene, token: tokens.contents[0]!, wall: walls.contents[0]!, region: regions.contents[0]! });
  } finally {
    await scene.delete();
  }
}
