import { parseOdds, parseTypedNumber, shortText } from "../../engine/text/typed-text";
import { abilityByName } from "../abilities";
import type { ActorView, Found, ItemView, Reading } from "../reader";
import { abilitiesOf, descriptionOf, proseOf } from "../sheet-texts";
import { oddsInText, type StatedOdds } from "../surprise/stated-odds";
import { rollOf } from "./generic-abilities";

const MOST_SHOWN = 3;

const isNamedSurprise = ({ name }: ItemView): boolean => abilityByName(name) === "surprise";

/** The roll of an ability named "Surprise". Its direction is ignored: the stock invisible stalker's 5 is "above". */
function rolledOdds({ name, system }: ItemView): Found<number> | undefined {
  const { formula, target } = rollOf(system);
  const [, sides = "6", comparison, limit] = /^1?d(\d+)(?: ?(?:cs)?(<=?) ?(\d+))?/.exec(shortText(formula) ?? "") ?? [];
  const faces = limit ? Number(limit) - Number(comparison === "<") : parseTypedNumber(target);
  const odds = faces === undefined ? parseOdds(target) : { faces, sides: Number(sides) };
  const value = odds && Math.round((6 * odds.faces) / odds.sides);
  // A target of 1 is as likely to mean "surprised only on 1".
  return value && value >= 2 && value <= 6 ? { value, detail: name } : undefined;
}

function oddsOfAbility(ability: ItemView): StatedOdds {
  // That name is the start of the sentence: "Surprise" and "On a 1-4, in woodland".
  return oddsInText(isNamedSurprise(ability) ? `Surprise: ${descriptionOf(ability)}` : descriptionOf(ability));
}

function monsterOdds(actor: ActorView, abilities: ItemView[]): StatedOdds[] {
  const texts = [...proseOf(actor), ...abilities.map(({ name }) => name)];
  return [...texts.map(oddsInText), ...abilities.map(oddsOfAbility)];
}

/** A character's text is backstory, or class rules for all levels, so only a talent's plain immunity counts. */
function characterOdds(abilities: ItemView[]): StatedOdds[] {
  return abilities.flatMap((ability) => {
    if (isNamedSurprise(ability)) return oddsOfAbility(ability);
    if (/class|background/.test(ability.type) || oddsOfAbility(ability).surprisedOn?.value !== 0) return [];
    return { surprisedOn: { value: 0, detail: ability.name }, occasional: [], doubtful: [] };
  });
}

/** A creature's own surprise odds, from an ability named Surprise and from its text. */
export function readSurprise(actor: ActorView, isPc: boolean): Reading {
  const abilities = abilitiesOf(actor);
  const stated = isPc ? characterOdds(abilities) : monsterOdds(actor, abilities);
  // Packs repeat an ability's text in the biography.
  const occasional = stated
    .flatMap((odds) => odds.occasional)
    .filter(
      (odds, index, all) => index === all.findIndex((it) => it.chance === odds.chance && it.value === odds.value),
    );
  const rolled = abilities.filter(isNamedSurprise).map(rolledOdds).find(Boolean);
  const isRolledSometimes = occasional.some(({ chance, value }) => chance === "surprisesOn" && value === rolled?.value);
  return {
    surprisesOn: (isRolledSometimes ? undefined : rolled) ?? stated.find((odds) => odds.surprisesOn)?.surprisesOn,
    surprisedOn: stated.find((odds) => odds.surprisedOn)?.surprisedOn,
    occasionalOdds: occasional.slice(0, MOST_SHOWN),
    doubtfulSentences: [...new Set(stated.flatMap((odds) => odds.doubtful))].slice(0, MOST_SHOWN),
  };
}
