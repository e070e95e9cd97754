import { roster } from "../cards/names";
import { findSides, MAX_MODIFIER, rollEncounter, type EncounterOptions } from "./roll-encounter";
import { combatHere } from "../../foundry/combats";
import { requireGm } from "../../foundry/failures";
import { readRules, terrainOf } from "../../foundry/house-rules";
import { t } from "../../foundry/language";
import { procedureSetting } from "../../foundry/settings";
import { PROCEDURE_IDS, type ProcedureId } from "../../engine/procedures/procedures";
import { DEFAULT_SKILL } from "../../engine/procedures/roll-under";
import { bySide, SIDES, type Side } from "../../engine/rules/sides";
import type { SideOptions } from "../../engine/encounter/side-odds";
import { parseTypedNumber } from "../../engine/text/typed-text";
import { fieldValue, openForm, type Submission } from "../../foundry/form-window";

function sideOptions(form: Submission, side: Side): SideOptions {
  const number = (field: "modifier" | "skill"): number | undefined => {
    const typed = form.text(`${side}.${field}`);
    const label = t("Options.OfSide", { field: t(`Options.${field}`), side: t(`Side.${side}`) });
    return typed
      ? fieldValue(label, typed, parseTypedNumber(typed), { min: -MAX_MODIFIER, max: MAX_MODIFIER, whole: true })
      : undefined;
  };
  // The other procedures hide these two fields.
  const isRollUnder = form.text("procedure") === "roll-under";
  return {
    alert: form.isTicked(`${side}.alert`),
    stealthy: form.isTicked(`${side}.stealthy`),
    noisy: form.isTicked(`${side}.noisy`),
    trained: isRollUnder && form.isTicked(`${side}.trained`),
    modifier: number("modifier"),
    skill: isRollUnder ? number("skill") : undefined,
  };
}

/** A side is Stealthy or Noisy, so ticking one clears the other. */
function clearOpposite({ target }: Event): void {
  const { checked, dataset, form } = target as HTMLInputElement;
  if (checked && dataset.opposite) (form!.elements.namedItem(dataset.opposite) as HTMLInputElement).checked = false;
}

function contextFor(options: EncounterOptions, procedure: ProcedureId): object {
  const { scene, sides } = findSides(options);
  const rules = readRules();
  const remembered = terrainOf(scene, rules);
  return {
    procedures: PROCEDURE_IDS.map((value) => ({
      value,
      label: t(`Procedure.${value}.Name`),
      selected: value === procedure,
    })),
    sides: SIDES.map((side) => ({
      side,
      label: t(`Side.${side}`),
      names: roster(sides[side].map(({ name }) => name)) || t("Options.Ordinary"),
    })),
    usualSkill: DEFAULT_SKILL,
    watchers: sides.party
      .filter(({ id }) => id !== null)
      .map(({ id, name, gait }) => ({
        id,
        name,
        onWatch: gait === "watch",
        aloneLabel: t("Options.WatchAlone", { name }),
      })),
    rollLabel: t("Options.RollIn", { terrain: remembered.name }),
    terrains: rules.terrains
      .filter((terrain) => terrain !== remembered)
      .map(({ id, name, multiplier }) => ({ id, label: t("Options.Terrain", { name, multiplier }) })),
  };
}

/**
 * Opens the options for one roll. Each terrain and each lone watcher is a button that rolls.
 * The sides follow the selection, the scene and the combat, so that it rolls what it shows.
 */
export async function openEncounterOptions({ combat }: Pick<EncounterOptions, "combat">): Promise<void> {
  requireGm();
  const procedure = procedureSetting("encounterProcedure");
  const sidesNow = (): EncounterOptions => ({ combat: combatHere(game.combats.get(combat?.id ?? "")) ?? undefined });
  await openForm({
    template: "encounter-options",
    title: "Command.rollEncounter",
    icon: "fa-dice",
    widthPixels: 480,
    followsTable: true,
    context: () => contextFor(sidesNow(), procedure),
    listen: (content) => content.addEventListener("change", clearOpposite),
    submit: (form) => {
      const { name, value } = form.button;
      return rollEncounter({
        ...sidesNow(),
        ...bySide((side) => sideOptions(form, side)),
        procedure: form.text("procedure"),
        terrain: name === "terrain" ? value : undefined,
        watch: name === "alone" ? [value] : form.all("watch"),
        night: name === "alone" || form.isTicked("night"),
      });
    },
  });
}
