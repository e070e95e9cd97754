import type { Member } from "../engine/perception/creature";
import { bySide, type BySide } from "../engine/rules/sides";
import { combatantTokenIds, defeatedTokenIds, scenesOf } from "./combats";
import { readMember } from "./members";
import { memberOf } from "./snapshot";

export type Sides = BySide<Member[]>;

/** Ruling: those at peace count as foes only if there are no others. */
function sortIntoSides(members: readonly Member[]): Sides {
  const sides = bySide((side) => members.filter((member) => member.side === side));
  const hostile = sides.foes.filter(({ atPeace }) => !atPeace);
  return hostile.length > 0 ? { ...sides, foes: hostile } : sides;
}

/** The living among these tokens of one scene, by side. */
export function sidesOfTokens(tokens: readonly TokenDocument[]): Sides {
  const defeatedIds = tokens[0] ? defeatedTokenIds(tokens[0].parent!) : new Set();
  return sortIntoSides(tokens.flatMap((token) => (defeatedIds.has(token.id) ? [] : (memberOf(token) ?? []))));
}

/** The party's tokens on a scene. A hidden one counts only if it is in a combat. */
export function sceneParty(scene: Scene | null): Member[] {
  if (!scene) return [];
  const combatantIds = combatantTokenIds(scene, game.combats.contents);
  return sidesOfTokens(scene.tokens.filter(({ id, hidden }) => !hidden || combatantIds.has(id!))).party;
}

/** A combatant as a member of its side, fallen or not; null if it is dead or takes no part. */
function memberOfCombatant({ token, tokenId, sceneId, actor, name }: Combatant): Member | null {
  if (token) return memberOf(token);
  // Some systems keep a combatant whose token has been deleted.
  return tokenId && game.scenes.has(sceneId ?? "") ? null : readMember(null, actor, name);
}

/** A combat's standing combatants, by side. Those on other scenes take part, but have no token to be measured by. */
export function sidesOfCombat(combat: Combat | null, scene: Scene | null): Sides {
  const members = (combat?.combatants.contents ?? []).flatMap((combatant) => {
    const member = combatant.isDefeated ? null : memberOfCombatant(combatant);
    return !member ? [] : combatant.sceneId === scene?.id ? member : { ...member, id: null };
  });
  return sortIntoSides(members);
}

/** Names each of a combat's foes, fallen or not, and whether or not it has a token. */
export function foeIdsOf(combat: Combat): string[] {
  return combat.combatants
    .filter((combatant) => {
      const member = memberOfCombatant(combatant);
      return member ? member.side === "foes" : !!combatant.token && !combatant.actor?.hasPlayerOwner;
    })
    .map(({ tokenId, id }) => tokenId ?? id!);
}

/** Ruling: a combat is a fight only while both sides have someone standing. */
export function isFight(combat: Combat): boolean {
  const hasStanding = (side: Member["side"]): boolean =>
    combat.combatants.some((combatant) => !combatant.isDefeated && memberOfCombatant(combatant)?.side === side);
  return combat.started && hasStanding("party") && hasStanding("foes");
}

/** The combats that are being fought. */
export function fights(): Combat[] {
  return game.combats.filter(isFight);
}

/** The tokens on a scene that are in a fight. Their own noises are lost in it. */
export function fighterIds(scene: Scene): Set<string> {
  return combatantTokenIds(scene, fights());
}

/** Whether some combat's round will end, and clear the Surprised marks. Its foes may be left out of the tracker. */
export function isFightOn(): boolean {
  return game.combats.some((combat) => isFight(combat) || (combat.round === 1 && foeIdsOf(combat).length === 0));
}

/** The begun combat whose rounds count on a scene: a fight before one that has been won and left open. */
export function combatOn(scene: Scene): Combat | undefined {
  const begun = game.combats.filter((combat) => combat.started && scenesOf(combat).includes(scene));
  return begun.find(isFight) ?? begun[0];
}
