import type { Game } from "../engine/encounter/game";
import { matchChoice } from "../engine/rules/arguments";
import { PROCEDURE_IDS, type ProcedureId } from "../engine/procedures/procedures";
import type { Ruleset } from "../engine/rulesets/ruleset";
import { RULESET_IDS, rulesetForSystem, RULESETS, type RulesetId } from "../engine/rulesets/rulesets";
import { runsOwnSurprise } from "../systems/read-creature";
import { fullKey, type TextKey } from "./language";
import { MODULE_ID } from "./stored";

type ProcedureSetting = "encounterProcedure" | "combatProcedure";
type ChoiceSetting = "ruleset" | ProcedureSetting | "encounterDistances";
type SwitchSetting = "autoSurprise" | "reportMoves" | "reportFights";

/** Each setting's choices and their labels, the default first. */
function choiceLabels(): Record<ChoiceSetting, Record<string, TextKey>> {
  const automatic = rulesetForSystem(game.system.id);
  const procedures = Object.fromEntries(PROCEDURE_IDS.map((id) => [id, `Procedure.${id}.Name` as const]));
  return {
    ruleset: {
      auto: `Ruleset.${automatic}.Auto`,
      ...Object.fromEntries(RULESET_IDS.map((id) => [id, `Ruleset.${id}.Name` as const])),
    },
    encounterProcedure: { ...procedures, ruleset: "Setting.RulesetsOwn" },
    encounterDistances: { procedure: "Setting.ProceduresOwn", ruleset: "Setting.RulesetsOwn" },
    combatProcedure: { ruleset: "Setting.RulesetsOwn", ...procedures },
  };
}

function switchDefaults(): Record<SwitchSetting, boolean> {
  return { autoSurprise: !runsOwnSurprise(game.system.id), reportMoves: true, reportFights: true };
}

/** Declares the world's settings. */
export function registerSettings(onChange: Record<"houseRules" | "knowledge", (value: unknown) => void>): void {
  const listed = (
    key: ChoiceSetting | SwitchSetting,
  ): { name: string; hint: string; scope: "world"; config: true } => ({
    name: fullKey(`Setting.${key}.Name`),
    hint: fullKey(`Setting.${key}.Hint`),
    scope: "world",
    config: true,
  });
  for (const [key, labels] of Object.entries(choiceLabels()) as [ChoiceSetting, Record<string, TextKey>][]) {
    const choices = Object.fromEntries(Object.entries(labels).map(([value, label]) => [value, fullKey(label)]));
    game.settings.register(MODULE_ID, key, { ...listed(key), type: String, choices, default: Object.keys(labels)[0] });
  }
  for (const [key, usual] of Object.entries(switchDefaults()) as [SwitchSetting, boolean][]) {
    game.settings.register(MODULE_ID, key, { ...listed(key), type: Boolean, default: usual });
  }
  for (const key of ["houseRules", "knowledge"] as const) {
    game.settings.register(MODULE_ID, key, {
      scope: "world",
      config: false,
      type: Object,
      default: {},
      onChange: onChange[key],
    });
  }
}

/** The ruleset that the GM chose, else the game system's. */
export function rulesetId(): RulesetId {
  return matchChoice(game.settings.get(MODULE_ID, "ruleset"), RULESET_IDS) ?? rulesetForSystem(game.system.id);
}

/** The rules that this world plays by. */
export function currentRuleset(): Ruleset {
  return RULESETS[rulesetId()];
}

/** The procedure that the GM chose for Roll Encounter or for combat. */
export function procedureSetting(key: ProcedureSetting): ProcedureId {
  const saved = game.settings.get(MODULE_ID, key);
  const followsRuleset = saved === "ruleset" || key === "combatProcedure";
  return matchChoice(saved, PROCEDURE_IDS) ?? (followsRuleset ? currentRuleset().procedure : "alertness");
}

/** Only the dnd5e system has this setting, and reading one that is not registered throws. */
function playsLegacyRules(): boolean {
  return game.settings.settings.has("dnd5e.rulesVersion") && game.settings.get("dnd5e", "rulesVersion") === "legacy";
}

/** All that the settings say of how an encounter is ruled. */
export function currentGame(): Game {
  return {
    ruleset: rulesetId(),
    isLegacy: playsLegacyRules(),
    combatProcedure: procedureSetting("combatProcedure"),
    usesOwnDistances: game.settings.get(MODULE_ID, "encounterDistances") === "ruleset",
  };
}

/** Whether one of the automatic features is on. */
export function isSwitchedOn(key: SwitchSetting): boolean {
  return game.settings.get(MODULE_ID, key);
}
