import type { Procedure } from "../procedures/procedure";
import type { SideFacts } from "./facts";
import type { Chance, Reason } from "./odds";
import type { Sheet } from "../rules/sheet";
import { ORDINARY_CHANCE } from "../rules/sides";
import { isAwake, movesSilently, suffers, type Member } from "../perception/creature";
import { lowest } from "../map/distance";

const NOISY_CHANCE = 1;
const ALERT_CHANCE = 1;
const STEALTHY_CHANCE = 3;
const UNDETECTED_CHANCE = 4;

/** Ruling: a side with nobody awake is surprised on any face. */
const SLEEPING_CHANCE = 6;

const ORDINARY: Chance = { value: ORDINARY_CHANCE, reason: "ordinary", name: null };

/** What the GM says of a whole side for one roll. */
export interface SideOptions {
  alert?: boolean;
  stealthy?: boolean;
  noisy?: boolean;
  modifier?: number;
  skill?: number;
  trained?: boolean;
}

/** How a side comes upon the other. */
export interface Approach {
  procedure: Procedure;
  /** The other side has noticed it. */
  detected: boolean;
  throughDoor: boolean;
}

function chanceOf(member: Member, value: number, reason: Reason): Chance {
  if (value !== ORDINARY_CHANCE) return { value, reason, name: member.name };
  // A sleeper is not to be blamed for clumsiness.
  return isAwake(member) ? { ...ORDINARY, name: member.name } : ORDINARY;
}

/** A sheet's chances have the ranger's knack counted in, which not every procedure allows. */
function sheetUnder({ knacks }: Procedure, { sheet }: Member): Sheet {
  if (!sheet.ranger || knacks.includes("ranger")) return sheet;
  const isKnack = (chance: "surprisesOn" | "surprisedOn"): boolean => sheet.origins[chance].kind === "table";
  return {
    ...sheet,
    ranger: false,
    ...(isKnack("surprisesOn") && !sheet.stealthy && { surprisesOn: ORDINARY_CHANCE }),
    ...(isKnack("surprisedOn") && !sheet.alert && { surprisedOn: ORDINARY_CHANCE }),
  };
}

function ownStealth(member: Member, procedure: Procedure): Chance {
  const { surprisesOn, rogue, armour, noisy, ranger, stealthy } = sheetUnder(procedure, member);
  if (procedure.knacks.includes("rogue") && rogue && armour !== "metal" && surprisesOn === ORDINARY_CHANCE && !noisy) {
    return chanceOf(member, STEALTHY_CHANCE, "rogue");
  }
  if (noisy && surprisesOn === NOISY_CHANCE) return chanceOf(member, surprisesOn, "noisy");
  if (surprisesOn !== STEALTHY_CHANCE) return chanceOf(member, surprisesOn, "sheet");
  return chanceOf(member, surprisesOn, ranger ? "ranger" : stealthy ? "stealthy" : "sheet");
}

function hasElfStealth(member: Member): boolean {
  const { race, armour, noisy } = member.sheet;
  const failedSneak = member.sneak !== null && !movesSilently(member);
  return (race === "elf" || race === "halfling") && armour !== "metal" && !noisy && !failedSneak;
}

function unnoticedReason(members: readonly Member[], { procedure, detected, throughDoor }: Approach): Reason | null {
  if (detected || members.length === 0) return null;
  const isUnheard = members.every((member) => movesSilently(member) || suffers(member, "invisible"));
  if (procedure.knacks.includes("undetected") && isUnheard) return "undetected";
  return procedure.knacks.includes("elf") && !throughDoor && members.every(hasElfStealth) ? "elf" : null;
}

/** A side is as stealthy as its least stealthy member. */
export function sideStealth(members: readonly Member[], options: SideOptions, approach: Approach): Chance {
  if (options.noisy) return { value: NOISY_CHANCE, reason: "noisy", name: null };
  const chances = members.map((member) => ownStealth(member, approach.procedure));
  const least = lowest(chances, ({ value }) => value) ?? ORDINARY;
  const unnoticed = unnoticedReason(members, approach);
  if (unnoticed && least.value < UNDETECTED_CHANCE) return { value: UNDETECTED_CHANCE, reason: unnoticed, name: null };
  if (options.stealthy && least.value < STEALTHY_CHANCE)
    return { value: STEALTHY_CHANCE, reason: "stealthy", name: null };
  // The clumsiest member is worth naming only when the others would have done better.
  return least.reason === "ordinary" && chances.every(({ value }) => value === least.value) ? ORDINARY : least;
}

function ownWatchfulness(member: Member, procedure: Procedure): { surprisedOn: Chance; trained: boolean } {
  const { surprisedOn, wisdomBonus, ranger, rogue, alert } = sheetUnder(procedure, member);
  const onWatch = member.gait === "watch";
  // Ruling: rangers, thieves and assassins are the trained watchers.
  const trained = procedure.knacks.includes("trainedWatch") && onWatch && (ranger || rogue);
  if (procedure.knacks.includes("wiseWatch") && onWatch && wisdomBonus > 0 && surprisedOn > ALERT_CHANCE) {
    return { surprisedOn: chanceOf(member, ALERT_CHANCE, "watch"), trained };
  }
  const reason = surprisedOn !== ALERT_CHANCE ? "sheet" : ranger ? "ranger" : alert ? "alert" : "sheet";
  return { surprisedOn: surprisedOn === ORDINARY_CHANCE ? ORDINARY : chanceOf(member, surprisedOn, reason), trained };
}

/** A side is as watchful as its best waking member. Ruling: Alert does not stack. */
export function sideWatchfulness(
  members: readonly Member[],
  options: SideOptions,
  procedure: Procedure,
): { surprisedOn: Chance; trained: boolean } {
  const nobody: Chance = members.length === 0 ? ORDINARY : { value: SLEEPING_CHANCE, reason: "asleep", name: null };
  const best = lowest(
    members.filter(isAwake).map((member) => ownWatchfulness(member, procedure)),
    ({ surprisedOn, trained }) => surprisedOn.value - Number(trained),
  ) ?? { surprisedOn: nobody, trained: false };
  const gainsAlert = options.alert && best.surprisedOn.reason !== "asleep" && best.surprisedOn.value > ALERT_CHANCE;
  return {
    surprisedOn: gainsAlert ? { value: ALERT_CHANCE, reason: "alert", name: null } : best.surprisedOn,
    trained: best.trained || (options.trained ?? false),
  };
}

/** The odds that these members' sheets give only sometimes, each once. */
export function occasionsOf(members: readonly Member[]): SideFacts["occasions"] {
  const all = members.flatMap(({ sheet }) => sheet.occasionalOdds);
  const distinct = new Map(all.map((odds) => [[odds.chance, odds.value, odds.when].join(), odds]));
  return [...distinct.values()].map((odds) => ({ ...odds, applies: false }));
}
