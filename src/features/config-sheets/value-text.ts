import type { Check, Origin, Sheet } from "../../engine/rules/sheet";
import { t } from "../../foundry/language";
import type { OverrideField } from "../../systems/overrides";

const FEET_A_TURN_PER_RATE = 10;

/** One of a sheet's values, in words. */
export function valueText(field: OverrideField, sheet: Sheet): string {
  switch (field) {
    case "armour":
      return t(`Armour.${sheet.armour}`);
    case "restNoise":
      return t(`RestNoise.${sheet.restNoise}`);
    case "alert":
    case "stealthy":
    case "noisy":
      return t(sheet[field] ? "Value.Yes" : "Value.No");
    case "surprisesOn":
    case "surprisedOn":
      return t("Value.InSix", { value: sheet[field] });
    case "movement":
      return t("Value.Movement", { rate: sheet.movement, feet: sheet.movement * FEET_A_TURN_PER_RATE });
    case "darkVisionFeet":
      return sheet.darkVisionFeet > 0 ? t("Value.Feet", { value: sheet.darkVisionFeet }) : t("Value.None");
    case "moveSilently":
    case "hide":
    case "hearNoise":
      return sheet[field] === undefined ? t("Value.None") : t("Value.Percent", { value: sheet[field] });
  }
}

function rollText(roll: string, { mode, cause }: Check): string {
  if (mode === "normal") return roll;
  return cause ? t(`RollMode.${mode}.Caused`, { roll, cause }) : t(`RollMode.${mode}.Plain`, { roll });
}

/** A value and where it came from: "Metal armour, from the sheet: Plate Mail". */
export function originText(value: string, { kind, detail, check }: Origin): string {
  const origin = t(`Origin.${kind}`);
  if (!detail) return t("Origin.Plain", { value, origin });
  return t("Origin.Detailed", { value, origin, detail: check ? rollText(detail, check) : detail });
}

/** What the GM should know of a sheet beyond its values. */
export function sheetNotes({ madeFor, unread, occasionalOdds, doubtfulSentences }: Sheet): string[] {
  return [
    ...(madeFor ? [t("SheetNote.MadeFor", { system: madeFor })] : []),
    ...unread.map((field) => t(`SheetNote.Unread.${field}`)),
    ...occasionalOdds.map(({ chance, value, when }) => t(`SheetNote.Occasional.${chance}`, { value, when })),
    ...doubtfulSentences.map((sentence) => t("SheetNote.Doubtful", { sentence })),
  ];
}
