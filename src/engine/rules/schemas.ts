import * as v from "valibot";
import type { Position } from "../map/scene-map";
import type { Hearing, Muffling } from "./noise";
import { SIDES } from "./sides";
import { facesOf, type SkillRoll, type SkillTest } from "./skill";

// The shapes that stored knowledge and stored cards share.

export const finite = v.pipe(v.number(), v.finite());
export const strings = v.array(v.string());
export const side = v.picklist(SIDES);

/** One value for each side. */
export function forEachSide<Schema extends v.GenericSchema>(
  schema: Schema,
): v.ObjectSchema<{ party: Schema; foes: Schema }, undefined> {
  return v.object({ party: schema, foes: schema });
}

/** A list that loses only those of its items that are corrupt. */
export function soundItems<Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> {
  return v.pipe(
    v.fallback(v.array(v.fallback(v.nullable(item), null)), () => []),
    v.transform((items) => items.filter((each): each is Item & {} => each !== null)),
  );
}

/** The face of a die with at most this many. */
export function face(faces: number): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(faces));
}

export const position: v.GenericSchema<unknown, Position> = v.object({
  x: finite,
  y: finite,
  elevation: finite,
  level: v.nullable(v.string()),
});

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const mufflingFields = { doors: count, walls: count, floors: count, soundproof: v.boolean(), doorIds: strings };

export const muffling: v.GenericSchema<unknown, Muffling> = v.object(mufflingFields);

export const hearing: v.GenericSchema<unknown, Hearing> = v.object({
  ...mufflingFields,
  noiseFeet: finite,
  alert: v.boolean(),
  overwhelming: v.boolean(),
  rangeFeet: finite,
  distanceFeet: finite,
});

const underFields = { chance: v.pipe(finite, v.minValue(0)), faces: v.optional(v.literal(6)) };
const d20Fields = {
  bonus: finite,
  mode: v.picklist(["normal", "advantage", "disadvantage"]),
  cause: v.optional(v.string()),
  target: finite,
  unalertTarget: v.optional(finite),
  isOpposed: v.optional(v.boolean()),
};
const rollFields = { roll: face(100), spareRoll: v.optional(face(20)), overruled: v.optional(v.boolean(), false) };

export const skillTest: v.GenericSchema<unknown, SkillTest> = v.union([v.object(d20Fields), v.object(underFields)]);

export const skillRoll: v.GenericSchema<unknown, SkillRoll> = v.pipe(
  v.union([v.object({ ...d20Fields, ...rollFields }), v.object({ ...underFields, ...rollFields })]),
  v.check((skill) => skill.roll <= facesOf(skill)),
);
