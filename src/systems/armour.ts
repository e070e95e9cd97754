import type { Armour } from "../engine/rules/noise";
import type { Found, ItemView } from "./reader";
import { remember } from "../engine/text/remember";
import { foldText, wordsOf } from "../engine/text/typed-text";

const ACCESSORY =
  /\b(?:shield|buckler|helm|helmet|coif|cap|cloak|bracers?|gauntlets?|gloves|greaves|boots|amulet|ring of|bouclier|casque|schild|escudo|yelmo|scudo)\b/;
const METAL =
  /\b(?:(?:plate|chain|ring|scale|splint|banded)?mail(?:le)?s?|(?:half|full|field)?plates?|chain|chainshirt|splint|splinted|banded|hauberk|brigandine|steel|iron|bronze|mithr[ai]l|adamantine|plaques|harnois|ketten\p{L}+|platten\p{L}+|mallas?|malha|maglia|placas|piastre)\b/u;
const SOFT =
  /\b(?:leathers?|padded|studded|hides?|furs?|gambeson|quilted|linen|cloth|clothes|clothing|robes?|unarmou?red|no armou?r|none|cuir|leder\p{L}*|cuero|couro|cuoio)\b/u;
// Metal unless the name says otherwise, as "Leather Lamellar" does.
const USUALLY_METAL = /\b(?:scale|ring|lamellar|laminated|cuirass|breastplate)\b/;

/** What an armour item's name says that it is. "Plate & Shield" is metal; "Steel Shield" is an accessory. */
export const armourByName = remember((name): "metal" | "soft" | "accessory" | undefined => {
  const parts = foldText(name)
    .split(/[&+]| and | with | w\/|, (?=shield|helm)/)
    .map(wordsOf)
    .filter(Boolean);
  const body = parts.filter((part) => !ACCESSORY.test(part)).join(" ");
  if (!body) return parts.length > 0 ? "accessory" : undefined;
  return METAL.test(body) ? "metal" : SOFT.test(body) ? "soft" : USUALLY_METAL.test(body) ? "metal" : undefined;
});

const isHardBoots = remember((name): boolean => {
  const words = wordsOf(name);
  return /\bboots\b/.test(words) && /\b(?:hard|iron|hobnail|hobnailed)\b/.test(words);
});

/** The noise of a suit of armour: by its name if that tells, else by the system's weight class. */
export function suitNoise(name: string, weightClass: unknown): Armour | undefined {
  const named = armourByName(name);
  if (named === "accessory" || weightClass === "shield") return undefined;
  return named ?? (weightClass === "heavy" || weightClass === "medium" ? "metal" : "soft");
}

/** The loudest thing worn. `noiseOf` gives undefined for an item that is not body armour. */
export function loudestWorn(
  items: readonly ItemView[],
  isWorn: (item: ItemView) => boolean,
  noiseOf: (item: ItemView) => Armour | undefined,
): Found<Armour> | undefined {
  let loudest: Found<Armour> | undefined;
  for (const item of items) {
    const value = isHardBoots(item.name) ? "hard-boots" : noiseOf(item);
    if (!value || !isWorn(item)) continue;
    if (value === "metal") return { value, detail: item.name };
    if (!loudest || value === "hard-boots") loudest = { value, detail: item.name };
  }
  return loudest;
}
