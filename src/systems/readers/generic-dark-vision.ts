import { FEET_PER_UNIT } from "../../engine/rules/units";
import { plainText } from "../../engine/text/prose";
import { remember } from "../../engine/text/remember";
import { firstMeasure } from "../../engine/text/typed-text";
import { USUAL_DARK_VISION_FEET } from "../class-and-race";
import type { ActorView, Found } from "../reader";
import { abilitiesOf, descriptionOf, proseOf } from "../sheet-texts";

const SENSE = String.raw`(?:infravision|dark ?vision|infravis[aã]o)`;
const NAMES_SENSE = new RegExp(SENSE, "i");
const IS_SENSE = new RegExp(String.raw`^${SENSE}[^a-z]*(?:ft|feet|m)?\W*$`, "i");
const RANGE = new RegExp(
  String.raw`${SENSE}[ :(]*(?:(?:with|an?|range|of|to|out|up) )*(\d{1,3} ?(?:'|ft|feet|foot|m\b))|\b(\d{1,3} ?(?:'|ft|foot)) ${SENSE}`,
  "i",
);

const rangeIn = remember((html): Found<number> | undefined => {
  const match = NAMES_SENSE.test(html) ? RANGE.exec(plainText(html)) : null;
  const measure = match && firstMeasure(match[1] ?? match[2]);
  if (!measure) return undefined;
  return {
    value: Math.round(measure.amount * (measure.unit === "metres" ? FEET_PER_UNIT.metres : 1)),
    detail: match[0],
  };
});

/** The range in an ability named Infravision or Darkvision, or in a monster's text. */
export function readDarkVision(actor: ActorView, isPc: boolean): Found<number> | undefined {
  const ability = abilitiesOf(actor).find(({ name }) => IS_SENSE.test(name));
  const texts = [...(ability ? [`${ability.name} ${descriptionOf(ability)}`] : []), ...(isPc ? [] : proseOf(actor))];
  return texts.map(rangeIn).find(Boolean) ?? (ability && { value: USUAL_DARK_VISION_FEET, detail: ability.name });
}
