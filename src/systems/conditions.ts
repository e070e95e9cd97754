import { at, listOf } from "./loose-data";
import type { Condition } from "../engine/rules/sheet";
import { parseTypedNumber, wordsOf } from "../engine/text/typed-text";

const STATUS_IDS: Record<Condition, string[]> = {
  dead: ["dead"],
  unconscious: ["unconscious"],
  asleep: ["asleep", "sleep", "sleeping", "slumbering"],
  deaf: ["deaf", "deafened"],
  blind: ["blind", "blinded"],
  invisible: ["invisible"],
  silenced: ["silenced", "silence"],
};

const CONDITION_BY_STATUS = new Map(
  Object.entries(STATUS_IDS).flatMap(([condition, ids]) => ids.map((id) => [id, condition as Condition])),
);

/** The conditions that these status ids or names stand for, each once. */
export function conditionsNamed(statuses: readonly unknown[]): Condition[] {
  const conditions: Condition[] = [];
  for (const status of statuses) {
    const condition = typeof status === "string" && CONDITION_BY_STATUS.get(wordsOf(status));
    if (condition && !conditions.includes(condition)) conditions.push(condition);
  }
  return conditions;
}

/** A live actor's conditions, or for source data those of its enabled effects. */
export function conditionsOf(actor: unknown): Condition[] {
  const prepared = at(actor, "statuses");
  if (prepared) return conditionsNamed(listOf(prepared));
  const enabled = listOf(at(actor, "effects")).filter((effect) => !at(effect, "disabled"));
  return conditionsNamed(
    enabled.flatMap((effect) => [...listOf(at(effect, "statuses")), at(effect, "flags", "core", "statusId")]),
  );
}

/** Whether a sheet that has hit points shows none left. Few systems mark the dead by themselves. */
export function isOutOfHitPoints(system: unknown): boolean {
  const points = at(system, "hp") ?? at(system, "hitPoints") ?? at(system, "attributes", "hp");
  const [left, most] = ["value", "max"].map((key) => parseTypedNumber(at(points, key)));
  return left !== undefined && left <= 0 && (most ?? 0) > 0;
}
