import type { Armour, Hearing } from "../rules/noise";
import type { Side } from "../rules/sides";
import type { Gait } from "../rules/stealth";
import { contactKey, type Awareness, type Contact } from "./contact";
import { isAwake } from "./creature";
import { directionOf, distanceFeet, type Direction } from "../map/distance";
import { firstStep, hearingOf, rolesOf, wasHeardInView, type Perception } from "./perception";
import { plainPosition, type Position, type SceneMap } from "../map/scene-map";

/** A first contact, as a card tells it. */
export interface Notice {
  key: string;
  noticer: Side;
  foeIds: string[];
  partyId: string;
  awareness: Awareness;
  observers: { id: string; name: string; hidden: boolean; asleep: boolean }[];
  target: { id: string; name: string; armour: Armour; ranger: boolean; gait: Gait };
  /** Where the mover was, and how far along its path. */
  spot: Position;
  alongFeet: number;
  /** From the first observer to the target. */
  direction: Direction;
  hearing: Hearing | null;
  seenAtFeet: number | null;
}

/** How well a group has made the other side out, and from how far it first saw it. */
export function awarenessOf(
  map: SceneMap,
  perceptions: readonly Perception[],
): Pick<Notice, "awareness" | "seenAtFeet"> {
  const seen = perceptions.find(({ seenStep }) => seenStep >= 0);
  if (seen) return { awareness: "spotted", seenAtFeet: distanceFeet(map, seen.walk.steps[seen.seenStep]!, seen.other) };
  const inView = perceptions.some((perception) => wasHeardInView(map, perception));
  return { awareness: inView ? "unseen" : "heard", seenAtFeet: null };
}

/** Tells a group's perceptions of one creature, earliest first, as a notice. */
export function noticeOf(map: SceneMap, contact: Contact, perceptions: readonly Perception[]): Notice {
  const first = perceptions[0]!;
  const walked = first.walk.steps.slice(0, firstStep(first) + 1);
  const { observer, target, mover } = rolesOf(first, firstStep(first));
  const observers = new Map(
    perceptions.map((perception) => rolesOf(perception).observer).map((each) => [each.id, each]),
  );
  const heard = perceptions.find(({ heardStep }) => heardStep >= 0);
  const { id, name, gait, sheet } = target;
  return {
    key: contactKey(contact),
    noticer: contact.noticer,
    foeIds: contact.foeIds,
    partyId: contact.partyId,
    ...awarenessOf(map, perceptions),
    observers: [...observers.values()].map((each) => ({
      id: each.id,
      name: each.name,
      hidden: each.hidden,
      asleep: !isAwake(each),
    })),
    target: { id, name, gait, armour: sheet.armour, ranger: sheet.ranger },
    spot: plainPosition(mover.position),
    alongFeet: walked
      .slice(1)
      .reduce((feet, step, index) => feet + map.measureFeet(walked[index]!.position, step.position), 0),
    direction: directionOf(observer.position, target.position),
    hearing: heard ? hearingOf(map, heard) : null,
  };
}
