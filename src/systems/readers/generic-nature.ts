import { hoofedKind, isSilentName, isSilentType } from "../creature-kind";
import { at, textOf, unwrap } from "../loose-data";
import type { ActorView, Reading } from "../reader";

const TYPE_PATHS = [["details", "type"], ["monsterType"], ["details", "monsterType"], ["creatureType"]];

/** What follows from the kind of monster: silence at rest, hooves, and a pack animal's din. */
export function readNature({ name, system, items }: ActorView, soFar: Reading): Reading {
  const reading: Reading = {};
  const type = TYPE_PATHS.map((path) => textOf(unwrap(at(system, ...path)))).find(Boolean);
  const trait = items.find((item) => /^(?:undead|construct|ooze|plant)$/i.test(item.name))?.name;
  // A stated type outranks the name, as a "Ghost" may be a living spy.
  if (type ? isSilentType(type) : trait || isSilentName(name)) {
    reading.restNoise = { value: "silent", detail: type ?? trait ?? name };
  }
  const kind = /^humanoid$/i.test(type ?? "") ? undefined : hoofedKind(name);
  if (kind && soFar.armour?.value !== "metal") reading.armour = { value: "hard-boots", detail: name };
  if (kind === "pack animal") reading.noisy = { value: true, detail: name };
  return reading;
}
