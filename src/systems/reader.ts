import type { Armour } from "../engine/rules/noise";
import type { Fields } from "./loose-data";
import type { Condition, OccasionalOdds, RestNoise, Sheet } from "../engine/rules/sheet";

/** One item on a sheet. `type` is in lower case. */
export interface ItemView {
  type: string;
  name: string;
  system: Fields;
}

/** An actor in one shape, whether it is live, source data or from before Foundry 10. `type` is in lower case. */
export interface ActorView extends ItemView {
  items: readonly ItemView[];
  /** The actor as it was passed in. */
  document: unknown;
  nameOfUuid(uuid: string): string | undefined;
}

/** A value, and the sheet's own text to show as its origin. */
export interface Found<T> {
  value: T;
  detail?: string;
}

/** What a sheet says. The tables and the tags' effects on the dice are applied afterwards. */
export interface Reading {
  isPc?: boolean;
  isCreature?: boolean;
  /** As written, such as "Fighter/Thief". Rangers, thieves and assassins are recognised from it. */
  className?: string;
  /** As written, such as "Wood Elf". */
  raceName?: string;
  level?: number;
  /** The level as a thief or an assassin, where that differs from `level`. */
  rogueLevel?: number;
  dexterity?: number;
  strength?: number;
  strengthBonus?: number;
  dexterityBonus?: number;
  wisdomBonus?: number;
  /** A chance in 6. */
  openDoors?: number;
  /** A check left out is the plain ability bonus. */
  checks?: Partial<Sheet["checks"]>;
  passivePerception?: number;
  occasionalOdds?: OccasionalOdds[];
  doubtfulSentences?: string[];
  /** Values that the sheet keeps in a way that is not understood. */
  unread?: Sheet["unread"];
  madeFor?: string;
  conditions?: Condition[];
  armour?: Found<Armour>;
  alert?: Found<boolean>;
  stealthy?: Found<boolean>;
  noisy?: Found<boolean>;
  /** The creature's own chances in 6. */
  surprisesOn?: Found<number>;
  surprisedOn?: Found<number>;
  /** On the scale where an unburdened human has 12. */
  movement?: Found<number>;
  /** Percentages. */
  moveSilently?: Found<number>;
  hide?: Found<number>;
  hearNoise?: Found<number>;
  restNoise?: Found<RestNoise>;
  darkVisionFeet?: Found<number>;
}

/** Corrects what has been read so far. A field left out stands; a field set to undefined is dropped. */
export type Reader = (actor: ActorView, soFar: Readonly<Reading>) => Reading;
