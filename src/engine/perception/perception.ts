import * as v from "valibot";
import { plainPosition, type SceneMap } from "../map/scene-map";
import { ARMOURS } from "../rules/noise";
import { finite, hearing, position, strings } from "../rules/schemas";
import { GAITS } from "../rules/stealth";
import { isAwake } from "./creature";
import { explainHearing } from "./hearing";
import { bearingOf, directionSchema } from "./listening";
import { explainSight, hasLineOfSight } from "./sight";
import { feetAlong, rolesAt, type Pair } from "./walk";

/** From the least to the most. `unseen` is heard with a clear line, yet not seen. */
export const AWARENESSES = ["heard", "unseen", "spotted"] as const;
export type Awareness = (typeof AWARENESSES)[number];

/** Whether the first makes a creature out better than the second. */
export function isSharper(awareness: Awareness, than: Awareness): boolean {
  return AWARENESSES.indexOf(awareness) > AWARENESSES.indexOf(than);
}

export const perceptionSchema = v.object({
  awareness: v.picklist(AWARENESSES),
  observers: v.pipe(
    v.array(v.object({ id: v.string(), name: v.string(), hidden: v.boolean(), asleep: v.boolean() })),
    v.minLength(1),
  ),
  target: v.object({
    id: v.string(),
    name: v.string(),
    armour: v.picklist(ARMOURS),
    ranger: v.boolean(),
    gait: v.picklist(GAITS),
  }),
  /** Where the mover was first heard, or else first seen, and how far along its path that is. */
  position,
  alongFeet: finite,
  /** From the first observer to the target. */
  direction: directionSchema,
  /** The sum at `position`, and those who hear it there. */
  hearing: v.nullable(hearing),
  hearerIds: strings,
  /** Where the target is heard by what the GM says it is doing: those words, and where it stands. */
  activity: v.nullable(v.object({ words: v.string(), position })),
  /** `by` is null on cards of format 1, which knew nothing of light. */
  sighting: v.nullable(
    v.object({ by: v.nullable(v.picklist(["carriedLight", "light", "darkVision"])), distanceFeet: finite }),
  ),
});

/** How one group came to notice one creature, with every step behind it. */
export type Perception = v.InferOutput<typeof perceptionSchema>;

function earliest(pairs: readonly Pair[], sense: "heardStep" | "seenStep"): Pair[] {
  const step = Math.min(...pairs.map((pair) => (pair[sense] < 0 ? Infinity : pair[sense])));
  return pairs.filter((pair) => pair[sense] === step);
}

function isHeardInView(map: SceneMap, pair: Pair): boolean {
  return pair.walk.steps.some((_, step) => {
    if (pair.heardStep < 0 || step < pair.heardStep) return false;
    const { observer, target } = rolesAt(map, pair, step);
    return isAwake(observer) && hasLineOfSight(map, observer, target);
  });
}

/** How well these pairs, all about one target, make it out. */
export function awarenessOf(map: SceneMap, pairs: readonly Pair[]): Awareness {
  if (pairs.some(({ seenStep }) => seenStep >= 0)) return "spotted";
  return pairs.some((pair) => isHeardInView(map, pair)) ? "unseen" : "heard";
}

/** Tells a group's pairs with one target, earliest first, as a perception. */
export function perceptionOf(map: SceneMap, pairs: readonly Pair[]): Perception {
  const hearers = earliest(pairs, "heardStep");
  const [seer] = earliest(pairs, "seenStep");
  const first = hearers[0] ?? seer!;
  const step = hearers[0]?.heardStep ?? first.seenStep;
  const { observer, target } = rolesAt(map, first, step);
  const { id, name, gait, sheet } = target;
  const observers = new Map(pairs.map((pair) => rolesAt(map, pair, 0).observer).map((each) => [each.id, each]));
  const seen = seer && rolesAt(map, seer, seer.seenStep);
  const isByActivity = hearers.length > 0 && !first.ofMover;
  return {
    awareness: awarenessOf(map, pairs),
    observers: [...observers.values()].map((each) => ({
      id: each.id,
      name: each.name,
      hidden: each.hidden,
      asleep: !isAwake(each),
    })),
    target: { id, name, gait, armour: sheet.armour, ranger: sheet.ranger },
    position: plainPosition(first.walk.steps[step]!.position),
    alongFeet: feetAlong(map, first.walk, 0, step),
    direction: bearingOf(map, observer.position, target.position),
    hearing: hearers.length > 0 ? explainHearing(map, target, observer) : null,
    hearerIds: hearers.map((pair) => rolesAt(map, pair, step).observer.id),
    activity: isByActivity ? { words: target.activity!.words, position: plainPosition(target.position) } : null,
    sighting: seen ? explainSight(map, seen.observer, seen.target, true) : null,
  };
}
