import type { Data } from "../world/data";
import { CONFIG } from "./config";
import { session } from "./session";
import { lacks, strict } from "./strict";

const TERM = /([+-]?)\s*(?:(\d*)d(\d+)|(\d+))(?:\[([^\]]*)\])?\s*/gy;

function rollFace(faces: number): number {
  const loaded = session.hub.loadedDice.shift();
  if (loaded === undefined) return Math.ceil((1 - CONFIG.Dice.randomUniform()) * faces);
  if (loaded > faces) throw new Error(`The next die was fixed at ${loaded}, but it is a d${faces}.`);
  return loaded;
}

class Die {
  results: { result: number; active: boolean }[] = [];

  constructor(
    readonly number: number,
    readonly faces: number,
    readonly options: Data,
  ) {}

  get values(): number[] {
    return this.results.map(({ result }) => result);
  }

  get total(): number | undefined {
    return this.results.length > 0 ? this.values.reduce((sum, value) => sum + value) : undefined;
  }
}
strict(Die.prototype);

/** Sums of dice and whole numbers, such as `2d6[label] - 1`. */
export class Roll implements Pick<foundry.dice.Roll, "formula"> {
  readonly #terms: { sign: number; value: Die | number }[];
  #isEvaluated = false;

  constructor(readonly formula: string) {
    const matches = [...formula.trim().matchAll(TERM)];
    if (matches.map(([whole]) => whole).join("") !== formula.trim()) lacks(`the dice formula "${formula}"`);
    this.#terms = matches.map(([, sign, count, faces, constant, flavor]) => ({
      sign: sign === "-" ? -1 : 1,
      value: faces ? new Die(Number(count || 1), Number(faces), flavor ? { flavor } : {}) : Number(constant),
    }));
  }

  static create(formula: string): Roll {
    return new Roll(formula);
  }

  static fromJSON(json: string): Roll {
    const { formula, results } = JSON.parse(json) as ReturnType<Roll["toJSON"]>;
    const roll = new Roll(formula);
    roll.dice.forEach((die, index) => (die.results = results[index]!));
    roll.#isEvaluated = true;
    return roll;
  }

  get dice(): Die[] {
    return this.#terms.map(({ value }) => value).filter((value) => value instanceof Die);
  }

  get total(): number | undefined {
    if (!this.#isEvaluated) return undefined;
    return this.#terms.reduce((sum, { sign, value }) => sum + sign * (value instanceof Die ? value.total! : value), 0);
  }

  async evaluate({ allowInteractive = true } = {}): Promise<this> {
    if (this.#isEvaluated) throw new Error("The Roll has already been evaluated and is now immutable");
    this.#isEvaluated = true;
    await (allowInteractive && session.hub.conditions.manualDice ? new Promise(() => {}) : undefined);
    for (const die of this.dice) {
      die.results = Array.from({ length: die.number }, () => ({ result: rollFace(die.faces), active: true }));
    }
    return this;
  }

  toJSON(): { formula: string; results: Die["results"][] } {
    return { formula: this.formula, results: this.dice.map(({ results }) => results) };
  }
}
strict(Roll.prototype);
