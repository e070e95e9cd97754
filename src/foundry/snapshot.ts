import { withKnowledge } from "../engine/knowledge/attention";
import { knownOn } from "../engine/knowledge/state";
import { usualAttention, type Creature, type Member } from "../engine/perception/creature";
import { PLAIN_SENSES } from "../engine/perception/sight";
import { createSnapshot, type Snapshot } from "../engine/perception/snapshot";
import type { Steps } from "../engine/steps";
import { combatantTokenIds, defeatedTokenIds } from "./combats";
import { alone, Refusal } from "./failures";
import { knowledge } from "./knowledge";
import { readMember, type SheetMember } from "./members";
import { cacheOf, type SceneCache } from "./scene-cache";
import { centreOf, readSceneMap, spacesOf, unitsOf, type LiveSceneMap } from "./scene-map";
import { readSenses } from "./senses";
import { inSlices } from "./slices";
import { flagsOf } from "./stored";

const MAX_TOKENS = 10_000;

function sheetMemberOf(token: TokenDocument, { members }: SceneCache): SheetMember | null {
  if (!members.has(token.id!))
    members.set(
      token.id!,
      alone(() => readMember(token, token.actor, token.name), null),
    );
  return members.get(token.id!)!;
}

/** Ruling: on a scene with no party, every player character is the party. */
function onItsSide<T extends SheetMember>(member: T, scene: Scene, cache: SceneCache): T {
  if (!member.isRival) return member;
  cache.hasParty ??= scene.tokens.some((token) => sheetMemberOf(token, cache)?.side === "party");
  return cache.hasParty
    ? member
    : { ...member, side: "party", attention: usualAttention({ ...member, side: "party" }) };
}

/** A token as a member of its side, with all that is known of it; null if it takes no part. It needs no map. */
export function memberOf(token: TokenDocument): Member | null {
  const scene = token.parent!;
  const cache = cacheOf(scene);
  const member = sheetMemberOf(token, cache);
  return member && withKnowledge(onItsSide(member, scene, cache), knowledge(), knownOn(knowledge(), scene.id));
}

function bodyOf(token: TokenDocument, map: LiveSceneMap, cache: SceneCache): ReturnType<SceneCache["bodies"]["get"]> {
  const known = cache.bodies.get(token.id!);
  const member = known ? null : sheetMemberOf(token, cache);
  if (!member) return known;
  const { side } = onItsSide(member, token.parent!, cache);
  const body = {
    ...member,
    ...alone(() => readSenses(token, member.sheet, side), PLAIN_SENSES),
    id: token.id!,
    position: map.locate(centreOf(token)),
    spaces: spacesOf(token),
    hidden: token.hidden,
  };
  cache.bodies.set(token.id!, body);
  return body;
}

/** Whether Earshot follows moves and combats here by itself. */
export function isFollowed(scene: Scene | null): boolean {
  return flagsOf(scene).off !== true;
}

/** Whether distances on a scene can be measured. */
export function isMeasurable(scene: Scene): boolean {
  return unitsOf(scene).measurable;
}

/** The map and its living creatures. Only what has changed since the last call is read again. */
export function snapshotOf(scene: Scene): Snapshot {
  if (!isMeasurable(scene)) throw new Refusal("Error.Unmeasurable", { scene: scene.name });
  if (scene.tokens.size > MAX_TOKENS) throw new Refusal("Limit.tokens", { max: MAX_TOKENS });
  const cache = cacheOf(scene);
  const map = (cache.map ??= readSceneMap(scene));
  const known = knownOn(knowledge(), scene.id);
  const defeatedIds = defeatedTokenIds(scene);
  const combatantIds = combatantTokenIds(scene, game.combats.contents);
  const creatures: Creature[] = [];
  for (const token of scene.tokens) {
    const body = bodyOf(token, map, cache);
    if (!body || defeatedIds.has(body.id)) continue;
    const creature = withKnowledge(onItsSide(body, scene, cache), knowledge(), known);
    const isAbsent = creature.side === "party" && creature.hidden && !combatantIds.has(creature.id);
    creatures.push(isAbsent ? { ...creature, isAbsent } : creature);
  }
  return createSnapshot(map, creatures);
}

/** A snapshot, taken in the first step. The rest build the maps of its floors, which no ruling then has to. */
export function* snapshotInSteps(scene: Scene): Steps<Snapshot> {
  const snapshot = snapshotOf(scene);
  for (const floor of new Set(snapshot.creatures.map(({ position }) => position.floor))) yield* floor.build();
  yield;
  return snapshot;
}

/** Reads the sheets that have changed, one a step. */
export function* readSheets(scene: Scene): Steps {
  const cache = cacheOf(scene);
  if (scene.tokens.size > MAX_TOKENS) return;
  for (const token of scene.tokens.filter(({ id }) => !cache.members.has(id!))) {
    yield;
    if (scene.tokens.has(token.id!)) sheetMemberOf(token, cache);
  }
}

/** A snapshot for work that may as well see the scene a moment later, once its sheets are read. */
export function* readAhead(scene: Scene): Steps<Snapshot> {
  yield* readSheets(scene);
  return yield* snapshotInSteps(scene);
}

/** Reads a scene as it loads, so that the first step on it does not stutter. */
export async function warmUp(scene: Scene | null): Promise<void> {
  if (scene && game.user.isGM && isFollowed(scene) && isMeasurable(scene)) await inSlices(readAhead(scene));
}
