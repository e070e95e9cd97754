import { bareKey } from "./generation";
import { followGait, forgetActor, forgetScene, forgetToken, lightingOf } from "./scene-cache";
import { flagsOf, MODULE_ID, recordOf } from "./stored";
import { PLAYERS_FLAGS } from "./token-flags";

// Which of Foundry's updates make what Earshot has read out of date.

const SCENE_GEOMETRY = [
  "width",
  "height",
  "padding",
  "background",
  "shiftX",
  "shiftY",
  "grid",
  "walls",
  "tokens",
  "regions",
  "levels",
];

function keysOf(changed: unknown): string[] {
  return Object.keys(recordOf(changed)).map(bareKey);
}

/** Whether a token's update changes only where it stands and faces. Foundry keeps its own records under `_` keys. */
export function isMoveOnly(changed: object): boolean {
  return keysOf(changed).every((key) => /^(_.*|x|y|elevation|level|rotation)$/.test(key));
}

/** A token that has only moved or changed its gait keeps what was read of its sheet. */
export function onTokenChange(token: TokenDocument, changed: object): void {
  const { flags, ...rest } = recordOf(changed);
  const ours = keysOf(flagsOf(changed));
  const isGait = keysOf(flags).length === 1 && ours.length > 0 && ours.every((key) => PLAYERS_FLAGS.includes(key));
  forgetToken(token, isMoveOnly(isGait ? rest : changed));
  if (isGait) followGait(token);
}

/** Whether a wall's update only opens, shuts or locks a door, which needs no rebuild. */
export function isDoorStateOnly(changed: object): boolean {
  return keysOf(changed).every((key) => ["_id", "_stats", "ds"].includes(key));
}

/** Most changes to a scene must not cost a rebuild of its map. */
export function onSceneChange(scene: Scene, changed: object): void {
  const ours = keysOf(flagsOf(changed));
  const flagsReplaced = keysOf(recordOf(changed).flags).includes(MODULE_ID) && ours.length === 0;
  const fields = keysOf(changed);
  const hasNewFloors = keysOf(recordOf(changed).flags).includes("levels");
  if (
    flagsReplaced ||
    hasNewFloors ||
    ours.includes("overwhelming") ||
    fields.some((key) => SCENE_GEOMETRY.includes(key))
  ) {
    forgetScene(scene);
    return;
  }
  // It is cheaper to read again than to work out whether the darkness, the override or the terrain changed.
  lightingOf(scene)?.forgetAmbience();
  if (fields.includes("lights")) lightingOf(scene)?.forgetAmbientLights();
}

/** Call when an ambient light is created, changed or deleted. */
export function onLightChange({ parent }: AmbientLightDocument): void {
  lightingOf(parent)?.forgetAmbientLights();
}

/** An item or an effect changes the actor that holds it, even one that sits on an item. */
export function onPossessionChange(possession: Item | ActiveEffect): void {
  const { parent } = possession;
  if (parent instanceof foundry.documents.Actor) forgetActor(parent);
  else if (parent instanceof foundry.documents.Item) onPossessionChange(parent);
}
