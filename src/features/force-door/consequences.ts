import { ONE_SPACE } from "../../engine/map/scene-map";
import { withDoors } from "../../engine/perception/hearing";
import { atOnce, type Steps } from "../../engine/steps";
import { Refusal } from "../../foundry/failures";
import { fighterIds } from "../../foundry/sides";
import { snapshotOf } from "../../foundry/snapshot";
import { sceneOfCard, type NewCard } from "../cards/kind";
import { audienceOf, ruleNoise, withWays, type Noise, type NoiseRuling } from "../noise/outcome";
import type { DoorCard } from "./card";

/** Opens a card's door, or puts it back as it was. */
export async function swingDoor(card: NewCard<DoorCard>, open: boolean): Promise<void> {
  const wall = sceneOfCard(card).walls.get(card.doorId);
  if (!wall) throw new Refusal("Error.DoorGone");
  const { OPEN, LOCKED, CLOSED } = CONST.WALL_DOOR_STATES;
  await wall.update({ ds: open ? OPEN : card.wasLocked ? LOCKED : CLOSED });
}

/** Who hears a failed try. Ruling: the noise is in the door itself, so that door does not muffle it. */
export function* hearFailure(card: NewCard<DoorCard>): Steps<NoiseRuling> {
  const scene = sceneOfCard(card);
  const snapshot = snapshotOf(scene);
  const { map, creatures } = snapshot;
  const maker = creatures.find(({ id }) => id === card.forcer.id) ?? null;
  const position = map.locate(card.forcer.position);
  const sources = [{ position, spaces: maker?.spaces ?? ONE_SPACE, noiseFeet: map.rules.noiseFeet.loud, maker }];
  const noise: Noise = { scene, snapshot, preset: "door", sources, combatId: null };
  const fighting = fighterIds(scene);
  const audience = audienceOf(snapshot, maker).filter(({ id }) => !fighting.has(id));
  // With no pause, or something else could find the door supposed open.
  const { outcome, effects } = withDoors(position, [card.doorId], true, () => atOnce(ruleNoise(noise, audience)));
  return { outcome: yield* withWays(outcome, noise), effects };
}
