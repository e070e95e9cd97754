import type { Point } from "../acoustics/wall-data";
import { distanceFeet, leastFeet, lowest } from "../map/distance";
import { plainPosition } from "../map/scene-map";
import { isAwake, type Creature } from "../perception/creature";
import type { HeardGroup } from "../perception/hearers";
import { halvingsBetween, type Source } from "../perception/hearing";
import { reachOf } from "../perception/listening";
import { idsOf, type Snapshot } from "../perception/snapshot";
import { ROUNDING_FEET } from "../rules/noise";
import { meetsBox, pixelsFrom } from "../walking/geometry";
import { knownOf } from "./contacts";
import type { NoiseEffects } from "./noises";
import type { Cause } from "./state";

/** Ruling: a noise made this near, with nothing between, forewarns. */
export const NEAR_NOISE_FEET = 30;

/** How far to either side of a door its rooms are looked for. */
const DOORSTEP_PIXELS = 2;

/** A noise, and the creature that made it if one did. */
export interface MadeNoise extends Source {
  maker: Creature | null;
}

export interface Door {
  from: Point;
  to: Point;
}

/** The rooms behind the doors within reach of a noise. The maker's own is not one of them. */
function roomsBehindDoors({ map }: Snapshot, noise: MadeNoise, doors: readonly Door[]): number[] {
  const { position } = noise;
  const sound = position.floor.sound();
  const reachPixels = reachOf(map, noise);
  const spot = { left: position.x, right: position.x, top: position.y, bottom: position.y };
  const near = doors.filter(
    ({ from, to }) => meetsBox(spot, from, to, reachPixels) && pixelsFrom({ a: from, b: to }, position) <= reachPixels,
  );
  const rooms = near.flatMap(({ from, to }) => {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const length = Math.hypot(dx, dy);
    if (length === 0) return [];
    return [-DOORSTEP_PIXELS, DOORSTEP_PIXELS].map((out) =>
      sound.roomAt({ x: from.x + dx / 2 - (out * dy) / length, y: from.y + dy / 2 + (out * dx) / length }),
    );
  });
  return rooms.filter((room) => room !== sound.roomAt(noise.maker!.position));
}

/** What a noise does to the groups that heard it. A spell starts a rush, and forewarns nobody. */
export function observeNoise(
  snapshot: Snapshot,
  noises: readonly MadeNoise[],
  groups: readonly HeardGroup[],
  { sceneId, cause, doors }: { sceneId: string; cause: Cause; doors: readonly Door[] },
): NoiseEffects {
  const { map, groupOf } = snapshot;
  const byId = new Map(snapshot.creatures.map((creature) => [creature.id, creature]));
  const wakingIn = (ids: readonly string[]): Creature[] => ids.map((id) => byId.get(id)!).filter(isAwake);
  const isSpell = cause.kind === "noise" && cause.preset === "spell";
  const isLoud = noises[0]!.noiseFeet >= map.rules.noiseFeet.loud;
  const made = noises.flatMap((noise) => (noise.maker ? { ...noise, maker: noise.maker } : []));
  const roomsByNoise = new Map<MadeNoise, number[]>();

  function warns(noise: (typeof made)[number], hearer: Creature): boolean {
    const { floor } = noise.position;
    if (!roomsByNoise.has(noise)) roomsByNoise.set(noise, roomsBehindDoors(snapshot, noise, doors));
    const roomIds = floor.storey === hearer.position.floor.storey ? roomsByNoise.get(noise)! : [];
    if (roomIds.length > 0 && roomIds.includes(floor.sound().roomAt(hearer.position))) return true;
    const nearFeet = NEAR_NOISE_FEET + ROUNDING_FEET;
    const isNear = leastFeet(map, noise, hearer) <= nearFeet && distanceFeet(map, noise, hearer) <= nearFeet;
    return isNear && halvingsBetween(noise.position, hearer.position) === 0;
  }

  const positions = noises.map(({ position }) => plainPosition(position));
  const effects: NoiseEffects = {
    sceneId,
    cause,
    positions,
    hearerIds: [],
    sleeperIds: [],
    alarmIds: [],
    contacts: [],
    renewals: [],
  };
  for (const group of groups) {
    const knowers = wakingIn(group.tokenIds);
    effects.hearerIds.push(...idsOf(knowers));
    effects.sleeperIds.push(...group.sleeperIds);
    if (isLoud)
      effects.alarmIds.push(...idsOf(knowers.filter((each) => each.side === "foes" || each.attention === "unalert")));

    const isOnlySleepers = knowers.length === 0;
    const hearers = isOnlySleepers ? group.inRangeIds.map((id) => byId.get(id)!) : wakingIn(group.inRangeIds);
    const hostile = made.filter(({ maker }) => maker.side !== group.side && !maker.atPeace && !group.atPeace);
    if (hearers.length === 0 || hostile.length === 0) continue;
    const warning = isSpell ? undefined : hostile.find((noise) => hearers.some((hearer) => warns(noise, hearer)));
    const { maker } = warning ?? lowest(hostile, (noise) => distanceFeet(map, noise, hearers[0]!))!;
    const contact = { noticer: group.side, foeIds: group.side === "foes" ? group.tokenIds : idsOf(groupOf(maker)) };
    if (isOnlySleepers) {
      if (warning)
        effects.contacts.push({ ...contact, noticed: {}, warning: "heardNoise", sleeperIds: group.sleeperIds });
      continue;
    }
    effects.renewals.push(contact);
    if (warning)
      effects.contacts.push({ ...contact, noticed: { [maker.id]: knownOf("heard") }, warning: "heardNoise" });
    if (isSpell) {
      const noticed = { ...knownOf("heard"), isLoud, approached: true, edgeFeet: group.hearing.distanceFeet };
      effects.contacts.push({ ...contact, noticed: { [maker.id]: noticed }, warning: null });
    }
  }
  return effects;
}
