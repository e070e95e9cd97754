import { at, textOf } from "../loose-data";
import type { ActorView, Found, Reading } from "../reader";
import { rollPercent } from "../skill-odds";
import { readArmour } from "./generic-armour";
import { parseTypedNumber } from "../../engine/text/typed-text";

/** ACKS adds both modifiers to a d6 that is surprised on 2 or less, so each point takes one face away. */
function chanceFrom(modifier: unknown): Found<number> | undefined {
  const points = Math.round(parseTypedNumber(modifier) ?? 0);
  if (points === 0) return undefined;
  return { value: Math.min(Math.max(2 - points, 0), 6), detail: points > 0 ? `+${points}` : String(points) };
}

/** ACKS II: the generic paths, its surprise modifiers and its listening throw. */
export function readAcks(actor: ActorView, soFar: Reading): Reading {
  const { system } = actor;
  const target = at(system, "adventuring", "listening");
  const listening = rollPercent({ formula: "d20", target, over: true });
  return {
    // A monster's sheet has no way to equip an item.
    armour: soFar.isPc ? soFar.armour : readArmour(actor, false),
    surprisesOn: chanceFrom(at(system, "surprise", "surpriseothers")) ?? soFar.surprisesOn,
    surprisedOn: chanceFrom(at(system, "surprise", "avoidsurprise")) ?? soFar.surprisedOn,
    hearNoise: soFar.hearNoise ?? (listening === undefined ? undefined : { value: listening, detail: textOf(target) }),
  };
}
