import { roster } from "../cards/names";
import { findSides, MAX_MODIFIER, rollEncounter, type EncounterOptions } from "./roll-encounter";
import { requireGm } from "../../foundry/failures";
import { readRules, terrainOf } from "../../foundry/house-rules";
import { t } from "../../foundry/language";
import { procedureSetting } from "../../foundry/settings";
import { PROCEDURE_IDS } from "../../engine/procedures/procedures";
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
  return {
    alert: form.isTicked(`${side}.alert`),
    stealthy: form.isTicked(`${side}.stealthy`),
    noisy: form.isTicked(`${side}.noisy`),
    trained: form.isTicked(`${side}.trained`),
    modifier: number("modifier"),
    skill: number("skill"),
  };
}

/** Opens the options for one roll. Each terrain and each lone watcher is a button that rolls. */
export async function openEncounterOptions(given: Pick<EncounterOptions, "combat">): Promise<void> {
  requireGm();
  const { scene, sides } = findSides(given);
  const rules = readRules();
  const remembered = terrainOf(scene, rules);
  const procedure = procedureSetting("encounterProcedure");
  await openForm({
    template: "encounter-options",
    title: "Command.rollEncounter",
    icon: "fa-dice",
    widthPixels: 480,
    context: () => ({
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
    }),
    submit: (form) => {
      const { name, value } = form.button;
      const watch = (name === "alone" ? [value] : form.all("watch")).filter((id) => scene?.tokens.has(id));
      return rollEncounter({
        ...given,
        ...bySide((side) => sideOptions(form, side)),
        procedure: form.text("procedure"),
        terrain: name === "terrain" ? value : undefined,
        watch,
        night: name === "alone" || form.isTicked("night"),
      });
    },
  });
}
