import { Refusal, requireGm } from "../../foundry/failures";
import { readRules, RULE_LIMITS, writeRules, type TableRules, type Terrain } from "../../foundry/house-rules";
import { fullKey, t } from "../../foundry/language";
import { MODULE_ID, recordOf } from "../../foundry/stored";
import { LOUDNESSES } from "../../engine/rules/house-rules";
import { parseUnits } from "../../engine/rules/units";
import { parseTypedFeet } from "../../engine/text/typed-length";
import { foldText, parseTypedNumber } from "../../engine/text/typed-text";
import { fieldValue, formWindow, KEEP_OPEN, type Submission } from "../../foundry/form-window";

const SPARE_TERRAIN_ROWS = 2;

/** The rules, with each length as it was typed, so that "10 m" does not come back as 33.33. */
interface TypedRules extends TableRules {
  typedLengths: Record<string, string>;
}

function typedFeet(typed: unknown): number | undefined {
  return parseTypedFeet(typed, parseUnits("ft"));
}

function readTerrains(form: Submission): Terrain[] {
  const [ids, multipliers] = [form.all("terrainId"), form.all("terrainMultiplier")];
  const terrains = form.all("terrainName").flatMap((name, row) => {
    const typed = multipliers[row]!;
    if (!name && !ids[row] && typed) throw new Refusal("Error.UnnamedTerrain", { typed });
    if (!name) return [];
    return {
      id: ids[row] || foundry.utils.randomID(),
      name,
      multiplier: fieldValue(name, typed, parseTypedNumber(typed), RULE_LIMITS.multiplier),
    };
  });
  if (terrains.length === 0) throw new Refusal("Error.NoTerrains");
  const twin = terrains.find(
    ({ name }, row) => terrains.findIndex((other) => foldText(other.name) === foldText(name)) < row,
  );
  if (twin) throw new Refusal("Error.TwinTerrain", { name: twin.name });
  return terrains;
}

function readForm(form: Submission): TypedRules {
  const feet = (label: string, typed: string): number => fieldValue(label, typed, typedFeet(typed), RULE_LIMITS.feet);
  const ranges = LOUDNESSES.map((step) => feet(t(`Loudness.${step}`), form.text(step)));
  const quieter = LOUDNESSES.find((_, index) => ranges[index]! < (ranges[index - 1] ?? 0));
  if (quieter) throw new Refusal("Error.OutOfOrder", { label: t(`Loudness.${quieter}`) });
  const gap = form.text("gapSquares");
  return {
    noiseFeet: Object.fromEntries(LOUDNESSES.map((step, index) => [step, ranges[index]])) as TableRules["noiseFeet"],
    distanceFeet: form.all("distance").map((typed, index) => feet(t("Rules.Row", { row: index + 1 }), typed)),
    gapSquares: fieldValue(t("Rules.Gap"), gap, parseTypedNumber(gap), RULE_LIMITS.gapSquares),
    terrains: readTerrains(form),
    typedLengths: Object.fromEntries([
      ...LOUDNESSES.map((step) => [step, form.text(step)]),
      ...form.all("distance").entries(),
    ]),
  };
}

function context(): object {
  const { noiseFeet, distanceFeet, gapSquares, terrains } = readRules();
  const typedLengths = recordOf(recordOf(game.settings.get(MODULE_ID, "houseRules")).typedLengths);
  const asTyped = (field: string | number, feet: number): string =>
    String(typedFeet(typedLengths[field]) === feet ? typedLengths[field] : Number(feet.toFixed(2)));
  return {
    ranges: LOUDNESSES.map((step) => ({ step, label: t(`Loudness.${step}`), typed: asTyped(step, noiseFeet[step]) })),
    distances: distanceFeet.map((feet, index) => ({
      label: t("Rules.Row", { row: index + 1 }),
      typed: asTyped(index, feet),
    })),
    terrains: [...terrains, ...Array.from({ length: SPARE_TERRAIN_ROWS }, () => ({}))],
    gapSquares,
  };
}

async function resetIfSure(): Promise<unknown> {
  const isSure = await foundry.applications.api.DialogV2.confirm({
    window: { title: fullKey("Rules.Reset") },
    content: `<p>${foundry.utils.escapeHTML(t("Rules.ConfirmReset"))}</p>`,
    modal: true,
  });
  return isSure ? writeRules(null) : KEEP_OPEN;
}

/** Adds House Rules to the module's settings. One bad value refuses the whole form, and the old rules stand. */
export function registerHouseRulesMenu(): void {
  game.settings.registerMenu(MODULE_ID, "houseRules", {
    name: fullKey("Rules.Title"),
    label: fullKey("Rules.Open"),
    hint: fullKey("Rules.Hint"),
    icon: "fa-solid fa-scroll",
    restricted: true,
    type: formWindow({
      template: "house-rules",
      title: "Rules.Title",
      icon: "fa-scroll",
      widthPixels: 520,
      context,
      submit: (form) => {
        requireGm();
        return form.button.name === "stock" ? resetIfSure() : writeRules(readForm(form));
      },
    }),
  });
}
