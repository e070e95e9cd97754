import { plainText } from "../../engine/text/prose";
import { remember } from "../../engine/text/remember";
import { at, unwrap } from "../loose-data";
import { HUMAN_PACE, movementRate } from "../movement";
import type { ActorView, Found } from "../reader";
import { proseOf } from "../sheet-texts";

// Each path is used by a different system, and so tells the unit.
const SPEED_PATHS: [path: string[], humanPace: number][] = [
  [["move", "value"], HUMAN_PACE.feetPerRound], // Basic Fantasy
  [["moveRate", "value"], HUMAN_PACE.rate], // Swords & Wizardry
  [["attributes", "speed", "value"], HUMAN_PACE.feetPerSixSeconds], // DCC
  [["movement", "base", "value"], HUMAN_PACE.feetPerRound], // Hyperborea
  [["movement", "base"], HUMAN_PACE.feetPerTurn], // B/X
  [["movement", "value"], HUMAN_PACE.feetPerTurn], // B/X's note of other speeds
  [["movement", "turn"], HUMAN_PACE.feetPerTurn], // Fantastic Depths
  [["movement", "max"], HUMAN_PACE.feetPerTurn],
  [["movement2", "turn"], HUMAN_PACE.feetPerTurn],
  [["final", "speed"], HUMAN_PACE.feetPerRound], // Dolmenwood's characters
  [["speed"], HUMAN_PACE.feetPerRound], // Dolmenwood's creatures
  [["attributes", "movement", "current"], HUMAN_PACE.rate], // AD&D 2e
];
// Walking, flying, swimming and burrowing.
const OLD_DRAGON_SPEEDS = ["mv", "mvv", "mvn", "mve"];
const B_X_STEP_METRES = 9;

const metresNamed = remember((html): number[] =>
  [...plainText(html).matchAll(/(?<![\d.,])(\d{1,3}) ?m ?\(/g)].map(([, metres]) => Number(metres)),
);

/** Translated B/X packs keep metres in the field for feet. The stat block says so, or the number does: 27 m is 90 ft. */
function isInMetres(base: number, actor: ActorView): boolean {
  const isMetricStep = base % B_X_STEP_METRES === 0 && base % 5 !== 0;
  return isMetricStep || proseOf(actor).some((html) => metresNamed(html).includes(base));
}

function speedsOf(systemId: string, actor: ActorView): (Found<number> | undefined)[] {
  const { system } = actor;
  const base = at(system, "movement", "base");
  if (systemId === "wwn") return [movementRate(unwrap(base), HUMAN_PACE.feetPerSixSeconds)];
  if (systemId === "olddragon2e") {
    return OLD_DRAGON_SPEEDS.map((key) => movementRate(at(system, key), HUMAN_PACE.feetPerSixSeconds, "metres"));
  }
  if (typeof base === "number" && isInMetres(base, actor)) return [movementRate(`${base} m`, HUMAN_PACE.feetPerTurn)];
  return SPEED_PATHS.map(([path, humanPace]) => movementRate(at(system, ...path), humanPace));
}

/** The first speed at which the creature moves at all, so that one which only flies or swims is not rooted. */
export function readMovement(systemId: string, actor: ActorView): Found<number> | undefined {
  const speeds = speedsOf(systemId, actor);
  return speeds.find((speed) => speed?.value) ?? speeds.find(Boolean);
}
