import type { Armour } from "../../engine/rules/noise";
import { abilityByName, SKILLS } from "../abilities";
import { armourByName, loudestWorn } from "../armour";
import { at, listOf, textOf, unwrap } from "../loose-data";
import { HUMAN_PACE, movementRate } from "../movement";
import type { ActorView, Found, ItemView, Reading } from "../reader";
import { rollPercent } from "../skill-odds";
import { firstMeasure, parseTypedNumber } from "../../engine/text/typed-text";
import { readClassItems } from "./generic";

const SKILL_MODIFIERS = ["class", "background", "ability", "armor", "item", "race", "other"];

// The variant is a world setting that actors do not carry. Nobody walks at 30 ft a turn or at a rate above 24.
const HIGHEST_WALKING_RATE = 24;

function armourNoise({ type, name, system }: ItemView): Armour | undefined {
  if (type !== "armor" || (at(system, "protection", "type") ?? "armor") !== "armor") return undefined;
  // The material can say "metal" of leather, so it only settles names that tell nothing.
  const kind =
    armourByName(name) ?? (/metal/i.test(textOf(at(system, "attributes", "material")) ?? "") ? "metal" : "soft");
  return kind === "accessory" ? undefined : kind;
}

function readMovement({ system, document }: ActorView): Found<number> | undefined {
  const candidates = [
    at(document, "movement"),
    at(system, "attributes", "movement", "value"),
    unwrap(at(system, "movement")),
  ];
  const typed = candidates.find((candidate) => firstMeasure(candidate));
  const isFeet = (firstMeasure(typed)?.amount ?? 0) > HIGHEST_WALKING_RATE;
  return movementRate(typed, isFeet ? HUMAN_PACE.feetPerTurn : HUMAN_PACE.rate);
}

function skillPercent({ system }: ItemView): number | undefined {
  const features = at(system, "features");
  const over = at(features, "type") === "ascending";
  const bonus = SKILL_MODIFIERS.reduce((sum, key) => sum + (parseTypedNumber(at(features, "modifiers", key)) ?? 0), 0);
  const roll = { formula: at(features, "formula"), target: at(features, "target"), over };
  // Some sheets leave the target at zero and keep the whole chance in the modifiers.
  if (!over && parseTypedNumber(roll.target) === 0) return rollPercent({ ...roll, target: bonus });
  return rollPercent({ ...roll, adjustment: over ? -bonus : bonus });
}

/** Advanced Roleplaying System (OSRIC, 1e and 2e), where class, race, skills and armour are all items. */
export function readArs(actor: ActorView): Reading {
  const { items, system } = actor;
  const classes = items.filter((item) => item.type === "class" && at(item.system, "active") !== false);
  const wisdom = parseTypedNumber(at(system, "abilities", "wis", "value")) || 10;
  const reading: Reading = {
    ...readClassItems(classes, (item) => listOf(at(item.system, "advancement")).length || undefined),
    armour: loudestWorn(items, (item) => at(item.system, "location", "state") === "equipped", armourNoise),
    movement: readMovement(actor),
    // AD&D's Wisdom adjustment starts at 15, and its penalty at 7.
    wisdomBonus: wisdom >= 15 ? Math.min(wisdom - 14, 4) : wisdom <= 7 ? Math.min(Math.max(wisdom - 6, -3), -1) : 0,
  };
  for (const item of items) {
    const skill = item.type === "skill" && SKILLS.find((name) => name === abilityByName(item.name));
    const value = skill ? skillPercent(item) : undefined;
    if (skill && value !== undefined) reading[skill] = { value, detail: item.name };
  }
  return reading;
}
