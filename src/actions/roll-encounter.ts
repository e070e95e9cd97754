import { combatHere, currentScene, scenesOf } from "../foundry/combats";
import { Refusal, requireGm } from "../foundry/failures";
import { readRules, terrainOf, type TableRules, type Terrain } from "../foundry/house-rules";
import { listOf } from "../foundry/language";
import { inTurn } from "../foundry/queue";
import { procedureSetting } from "../foundry/settings";
import { flagData } from "../foundry/stored";
import { requireBoolean, requireChoice, requireInteger, requireObject } from "../engine/rules/arguments";
import { PROCEDURES } from "../engine/rules/encounter-facts";
import { bySide, type BySide, type Side } from "../engine/rules/sides";
import type { Member } from "../engine/perception/creature";
import type { SideOptions } from "../engine/perception/side-odds";
import { foldText } from "../engine/text/typed-text";
import { sceneFrom, tokensFrom, type TokenRef } from "./arguments";
import { encounterCard } from "./encounter-card";
import { publish } from "./results";
import { sceneParty, sidesOfCombat, sidesOfTokens, type Sides } from "./sides";

/** The largest situational modifier or roll-under skill, either way. */
export const MAX_MODIFIER = 100;

export interface EncounterOptions extends Partial<BySide<SideOptions>> {
  procedure?: string;
  /** A terrain's name or id. The scene remembers it. */
  terrain?: string;
  /** The sides, in place of the combatants and the selection. */
  tokens?: readonly TokenRef[];
  combat?: Combat | null;
  scene?: Scene | string;
  /** Who is on watch for this roll, in place of what their gaits say. */
  watch?: readonly TokenRef[];
  /** Puts the rest of the party to sleep for this roll. */
  night?: boolean;
}

/** The combatants, else the selected tokens and the scene's party. A side left empty is an ordinary one. */
export function findSides(options: EncounterOptions): { scene: Scene | null; sides: Sides } {
  const named = options.scene === undefined ? null : sceneFrom(options.scene);
  const combat = options.tokens ? null : options.combat === undefined ? combatHere(game.combat) : options.combat;
  const picked = tokensFrom("tokens", options.tokens, named ?? currentScene());
  const scene = named ?? (combat && scenesOf(combat)[0]) ?? picked[0]?.parent ?? currentScene();

  const fighting = sidesOfCombat(combat, scene);
  const selected = sidesOfTokens(picked.filter((token) => token.parent === scene));
  // One of the party selected beside some foes is a scout. Selected alone, it is an accident of the last click.
  const isScouting = selected.party.length > 0 && (selected.foes.length > 0 || options.tokens !== undefined);
  const party = fighting.party.length > 0 ? fighting.party : isScouting ? selected.party : sceneParty(scene);
  return { scene, sides: { party, foes: fighting.foes.length > 0 ? fighting.foes : selected.foes } };
}

function checkSideOptions(side: Side, given: SideOptions = {}): SideOptions {
  const { alert, stealthy, noisy, trained, modifier, skill } = requireObject(side, given);
  for (const [name, value] of Object.entries({ alert, stealthy, noisy, trained })) {
    if (value !== undefined) requireBoolean(`${side}.${name}`, value);
  }
  for (const [name, value] of Object.entries({ modifier, skill })) {
    if (value !== undefined) requireInteger(`${side}.${name}`, value, -MAX_MODIFIER, MAX_MODIFIER);
  }
  return given;
}

function findTerrain(typed: string, { terrains }: TableRules): Terrain {
  const wanted = foldText(String(typed));
  const terrain = terrains.find(({ id }) => id === typed) ?? terrains.find(({ name }) => foldText(name) === wanted);
  if (!terrain)
    throw new Refusal("Error.NoSuchTerrain", { value: String(typed), known: listOf(terrains.map(({ name }) => name)) });
  return terrain;
}

function postWatch(
  party: readonly Member[],
  { watch, night = false }: EncounterOptions,
  scene: Scene | null,
): Member[] {
  const watchIds = watch && tokensFrom("watch", watch, scene).map(({ id }) => id);
  return party.map((member): Member => {
    if (watchIds ? watchIds.includes(member.id) : member.gait === "watch") return { ...member, gait: "watch" };
    const { sheet, gait } = member;
    return {
      ...member,
      gait: gait === "watch" ? "normal" : gait,
      sheet: requireBoolean("night", night) ? { ...sheet, conditions: [...sheet.conditions, "asleep"] } : sheet,
    };
  });
}

async function roll(occasion: "encounter" | "check", options: EncounterOptions): Promise<object> {
  requireGm();
  requireObject("options", options);
  return inTurn(async () => {
    const { scene, sides } = findSides(options);
    const rules = readRules();
    const remembered = terrainOf(scene, rules);
    const terrain = options.terrain === undefined ? remembered : findTerrain(options.terrain, rules);
    const usualProcedure = procedureSetting(occasion === "encounter" ? "encounterProcedure" : "combatProcedure");
    const card = await encounterCard(occasion, {
      scene,
      sides: { ...sides, party: postWatch(sides.party, options, scene) },
      procedure: requireChoice("procedure", options.procedure ?? usualProcedure, PROCEDURES),
      rules,
      terrain,
      options: bySide((side) => checkSideOptions(side, options[side])),
      positionDecides: occasion === "check",
    });
    const [result] = await Promise.all([
      publish(card),
      terrain !== remembered && scene?.update(flagData({ terrain: terrain.id })),
    ]);
    return result;
  });
}

/** Rolls who is surprised and how far apart the sides start, and whispers the card. */
export function rollEncounter(options: EncounterOptions = {}): Promise<object> {
  return roll("encounter", options);
}

/** Checks surprise as the start of a combat would, and whispers the card. */
export function checkSurprise(options: EncounterOptions = {}): Promise<object> {
  return roll("check", options);
}
