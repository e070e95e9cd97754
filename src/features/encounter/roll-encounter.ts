import type { SideOptions } from "../../engine/encounter/side-odds";
import type { WanderingCheck } from "../../engine/knowledge/state";
import { asleep, isAwake, type Member } from "../../engine/perception/creature";
import { idsOf } from "../../engine/perception/snapshot";
import { PROCEDURE_IDS } from "../../engine/procedures/procedures";
import type { EncounterResult, Posted } from "../../engine/results";
import { requireBoolean, requireChoice, requireInteger, requireObject } from "../../engine/rules/arguments";
import { bySide, type BySide, type Side } from "../../engine/rules/sides";
import { foldText } from "../../engine/text/typed-text";
import { sceneFrom, tokensFrom, type TokenRef } from "../../foundry/arguments";
import { combatHere, currentScene, scenesOf } from "../../foundry/combats";
import { alone, Refusal, requireGm } from "../../foundry/failures";
import { readRules, terrainOf, type TableRules, type Terrain } from "../../foundry/house-rules";
import { record } from "../../foundry/knowledge";
import { listOf } from "../../foundry/language";
import { inTurn, patiently, ruleInSlices } from "../../foundry/queue";
import { procedureSetting } from "../../foundry/settings";
import { sceneParty, sidesOfCombat, sidesOfTokens, type Sides } from "../../foundry/sides";
import { isMeasurable } from "../../foundry/snapshot";
import { flagData } from "../../foundry/stored";
import type { NewCard } from "../cards/kind";
import { postedResult } from "../cards/posted";
import { rollSneaks } from "../sneak/sneak";
import { encounterResult, type EncounterCard } from "./card";
import { rollFor } from "./encounter-dice";
import { factsOf } from "./meeting";
import { newEncounterCard } from "./new-card";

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
    const relieved: Member = { ...member, gait: member.gait === "watch" ? "normal" : member.gait };
    return requireBoolean("night", night) ? asleep(relieved) : relieved;
  });
}

type Occasion = Exclude<EncounterCard["occasion"], "combat">;

interface Rolled {
  cardId: string;
  card: NewCard<EncounterCard>;
  /** The write that has the scene remember a new terrain. */
  remembering: Promise<unknown> | undefined;
}

/** Rolls an encounter, which then stands. `wandering` is the check that brought it. It must be called in turn. */
export async function rollInTurn(
  occasion: Occasion,
  options: EncounterOptions,
  wandering?: WanderingCheck,
): Promise<Rolled> {
  const { scene, sides: found } = findSides(options);
  const rules = readRules();
  const remembered = terrainOf(scene, rules);
  const terrain = options.terrain === undefined ? remembered : findTerrain(options.terrain, rules);
  const usualProcedure = procedureSetting(occasion === "encounter" ? "encounterProcedure" : "combatProcedure");
  const procedure = requireChoice("procedure", options.procedure ?? usualProcedure, PROCEDURE_IDS);
  const sideOptions = bySide((side) => checkSideOptions(side, options[side]));

  await rollSneaks(
    idsOf([...found.party, ...found.foes]).map((id) => scene!.tokens.get(id)!),
    "needed",
  );
  const { party: awake, foes } = findSides(options).sides;
  const party = postWatch(awake, options, scene);
  const plan = { scene, sides: { party, foes }, procedure, terrain, options: sideOptions };
  const { encounter, unmeasuredBecause } = await ruleInSlices(factsOf(plan));
  const roll = await rollFor(encounter);
  const card = newEncounterCard(scene, {
    occasion,
    roll,
    unmeasuredBecause,
    wandering,
    canShowWhere: idsOf(party).length > 0 && alone(() => scene!.walls.size > 0 && isMeasurable(scene!), false),
  });
  const creatureIdsOf = (members: readonly Member[]): string[] => members.map(({ creatureId }) => creatureId);
  const sleeperIds = creatureIdsOf(party.filter((member) => options.night && !isAwake(member)));
  const cardId = record("encounterRolled", { card, roll, partyIds: creatureIdsOf(party), sleeperIds });
  return {
    cardId,
    card,
    remembering: terrain === remembered ? undefined : scene?.update(flagData({ terrain: terrain.id })),
  };
}

async function roll(occasion: Occasion, options: EncounterOptions): Promise<EncounterResult & Posted> {
  requireGm();
  requireObject("options", options);
  const { cardId, card, remembering } = await inTurn(() => rollInTurn(occasion, options));
  if (remembering) await patiently(remembering);
  return postedResult(cardId, card.sceneId, encounterResult(card));
}

/** Rolls who is surprised and how far apart the sides start, and whispers the card. */
export function rollEncounter(options: EncounterOptions = {}): Promise<EncounterResult & Posted> {
  return roll("encounter", options);
}

/** Checks surprise as the start of a combat would, and whispers the card. */
export function checkSurprise(options: EncounterOptions = {}): Promise<EncounterResult & Posted> {
  return roll("check", options);
}
