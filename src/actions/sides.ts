import { defeatedTokenIds } from "../foundry/combats";
import { explainRefusal } from "../foundry/failures";
import { DUNGEON_ID, readRules, terrainOf, type TableRules, type Terrain } from "../foundry/house-rules";
import { liveContacts, now, readLedger } from "../foundry/ledger";
import { readNotedMember } from "../foundry/members";
import { isMeasurable, canSnapshot, snapshotOf } from "../foundry/snapshot";
import { procedureSetting } from "../foundry/settings";
import type { Encounter, Procedure } from "../engine/rules/encounter-facts";
import { bySide, type BySide } from "../engine/rules/sides";
import type { Member } from "../engine/perception/creature";
import type { SideOptions } from "../engine/perception/side-odds";
import { sizeUp } from "../engine/perception/size-up";
import { justOpenedDoorIds } from "./opened-doors";

/** Someone who may be on a side: a token, or a combatant that may have neither token nor actor. */
interface Candidate {
  token: TokenDocument | null;
  actor: Actor | null;
  name: string | null | undefined;
}

export type Sides = BySide<Member[]>;

function sidesOf(candidates: readonly Candidate[]): Sides {
  const members = candidates.flatMap(({ token, actor, name }) => readNotedMember(token, actor, name) ?? []);
  return bySide((side) => members.filter((member) => member.side === side));
}

/** The living among these tokens, by side. */
export function sidesOfTokens(tokens: readonly TokenDocument[]): Sides {
  const defeated = tokens[0] ? defeatedTokenIds(tokens[0].parent!) : new Set();
  return sidesOf(
    tokens.filter(({ id }) => !defeated.has(id)).map((token) => ({ token, actor: token.actor, name: token.name })),
  );
}

/** A combat's undefeated combatants, by side. Those on other scenes take part, but are not measured. */
export function sidesOfCombat(combat: Combat | null, scene: Scene | null): Sides {
  const standing = combat?.combatants.filter((combatant) => !combatant.isDefeated) ?? [];
  return sidesOf(
    standing.map(({ token, actor, name }) => ({ token: token?.parent === scene ? token : null, actor, name })),
  );
}

/** The party's tokens on a scene. */
export function sceneParty(scene: Scene | null): Member[] {
  // The snapshot has read every sheet already.
  if (scene && canSnapshot(scene)) return snapshotOf(scene).creatures.filter(({ side }) => side === "party");
  return sidesOfTokens(scene?.tokens.contents ?? []).party;
}

/** What to size an encounter up from. */
export interface Setting {
  scene: Scene | null;
  sides: Sides;
  procedure: Procedure;
  rules: TableRules;
  terrain: Terrain;
  options?: Partial<BySide<SideOptions>>;
  /** Whether foes placed inside hearing are forewarned by their position alone. */
  positionDecides: boolean;
}

/** The setting for a surprise check, as the world's settings and the scene give it. */
export function checkSetting(scene: Scene | null, sides: Sides): Setting {
  const rules = readRules();
  return {
    scene,
    sides,
    rules,
    procedure: procedureSetting("combatProcedure"),
    terrain: terrainOf(scene, rules),
    positionDecides: true,
  };
}

/** Sizes an encounter up on the map. Where the map is past a limit, it does so without, and says why. */
export function sizeUpOnScene(setting: Setting): { encounter: Encounter; unmeasuredBecause: string | null } {
  const { scene, sides, procedure, rules, terrain } = setting;
  const meeting = {
    procedure,
    rules,
    members: sides,
    options: bySide((side) => setting.options?.[side] ?? {}),
    terrain: { name: terrain.name, multiplier: terrain.multiplier, isDungeon: terrain.id === DUNGEON_ID },
    map: null,
    openedDoorIds: [],
    history: {
      now: now(),
      liveContacts: scene ? liveContacts(scene) : [],
      partyHasMoved: !setting.positionDecides || !scene || readLedger(scene).partyHasMoved,
    },
  };
  if (!scene || !isMeasurable(scene) || sides.party.length === 0 || sides.foes.length === 0) {
    return { encounter: sizeUp(meeting), unmeasuredBecause: null };
  }
  try {
    const { map, creatures } = snapshotOf(scene);
    const bodies = new Map(creatures.map((creature) => [creature.id, creature]));
    const members = bySide((side) => sides[side].map((member) => ({ ...bodies.get(member.id!), ...member })));
    const encounter = sizeUp({ ...meeting, members, map, openedDoorIds: justOpenedDoorIds(scene) });
    return { encounter, unmeasuredBecause: null };
  } catch (error) {
    const refusal = explainRefusal(error);
    if (refusal === null) throw error;
    return { encounter: sizeUp(meeting), unmeasuredBecause: refusal };
  }
}
