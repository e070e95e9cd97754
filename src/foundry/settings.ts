import { matchChoice } from "../engine/rules/arguments";
import { PROCEDURE_IDS, type ProcedureId } from "../engine/procedures/procedures";
import { runsOwnSurprise } from "../systems/read-creature";
import { fullKey } from "./language";
import { MODULE_ID } from "./stored";

const USUAL_PROCEDURES = { encounterProcedure: "alertness", combatProcedure: "segments" } as const;

function switchDefaults(): Record<"autoSurprise" | "reportMoves" | "reportFights", boolean> {
  return { autoSurprise: !runsOwnSurprise(game.system.id), reportMoves: true, reportFights: true };
}

type ProcedureSetting = keyof typeof USUAL_PROCEDURES;
type SwitchSetting = keyof ReturnType<typeof switchDefaults>;

/** Declares the world's settings. */
export function registerSettings(onChange: Record<"houseRules" | "knowledge", (value: unknown) => void>): void {
  const listed = (
    key: ProcedureSetting | SwitchSetting,
  ): { name: string; hint: string; scope: "world"; config: true } => ({
    name: fullKey(`Setting.${key}.Name`),
    hint: fullKey(`Setting.${key}.Hint`),
    scope: "world",
    config: true,
  });
  const choices = Object.fromEntries(PROCEDURE_IDS.map((id) => [id, fullKey(`Procedure.${id}.Name`)]));
  for (const [key, usual] of Object.entries(USUAL_PROCEDURES) as [ProcedureSetting, ProcedureId][]) {
    game.settings.register(MODULE_ID, key, { ...listed(key), type: String, choices, default: usual });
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

/** The procedure that the GM chose for Roll Encounter or for combat. */
export function procedureSetting(key: ProcedureSetting): ProcedureId {
  return matchChoice(game.settings.get(MODULE_ID, key), PROCEDURE_IDS) ?? USUAL_PROCEDURES[key];
}

/** Whether one of the automatic features is on. */
export function isSwitchedOn(key: SwitchSetting): boolean {
  return game.settings.get(MODULE_ID, key);
}
