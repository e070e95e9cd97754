import { wordsOf } from "../engine/text/typed-text";
import { armourByName } from "./armour";
import { at, type Fields } from "./loose-data";
import type { ActorView, ItemView, Reading } from "./reader";

const has = (system: Fields, ...path: string[]): boolean => at(system, ...path) !== undefined;

/** Data that only one system's actors have. ACKS comes before the system that it was forked from. */
const SIGNATURES: Record<string, (system: Fields) => boolean> = {
  dnd5e: (system) => has(system, "skills", "prc") || has(system, "attributes", "movement", "walk"),
  shadowdark: (system) => has(system, "darkAdapted") || (has(system, "luck") && has(system, "ancestry")),
  acks: (system) => has(system, "surprise", "avoidsurprise"),
  ose: (system) => typeof at(system, "movement", "base") === "number" || has(system, "scores", "dex"),
  basicfantasyrpg: (system) => has(system, "armorClass", "value") && has(system, "move", "value"),
  "swords-wizardry": (system) => has(system, "moveRate", "value"),
  dcc: (system) => has(system, "abilities", "agl"),
};
const FORKED_FROM = new Map([
  ["ose-dev", "ose"],
  ["acks", "ose"],
  ["wwn", "ose"],
]);
const KNOWN_SYSTEMS = new Set([
  ...Object.keys(SIGNATURES),
  ...FORKED_FROM.keys(),
  ...["adnd2e", "ars", "dolmenwood", "fantastic-depths", "hyp3e", "olddragon2e"],
]);
const SPEED_FIELDS = [
  ["movement"],
  ["move"],
  ["moveRate"],
  ["mv"],
  ["speed"],
  ["attributes", "movement"],
  ["attributes", "speed"],
];

/** An unknown system may be a fork of a known one, so nothing looks foreign there. */
function madeFor(systemId: string, system: Fields): string | undefined {
  if (!KNOWN_SYSTEMS.has(systemId)) return undefined;
  const own = [systemId, FORKED_FROM.get(systemId)];
  return Object.keys(SIGNATURES).find((id) => !own.includes(id) && SIGNATURES[id]!(system));
}

function isMetalSuit({ name }: ItemView): boolean {
  return armourByName(name) === "metal" && /(?:mail|plate|armou?r|shirt)$/.test(wordsOf(name));
}

/** Whether the actor fits its game system, and what it holds that could not be read. */
export function readFit(systemId: string, { system, items }: ActorView, reading: Reading): Reading {
  if (reading.isCreature === false) return {};
  const other = madeFor(systemId, system);
  const isUnderstood = KNOWN_SYSTEMS.has(systemId) && !other;
  // Shadowdark's characters have no speed, and any known system's field may simply be blank.
  const isSpeedBlank = isUnderstood && (systemId === "shadowdark" || SPEED_FIELDS.some((path) => has(system, ...path)));
  const hasStraySuit = items.some((item) => (other || !/^armou?r$/.test(item.type)) && isMetalSuit(item));
  const unread: NonNullable<Reading["unread"]> = [];
  if (!reading.movement && !isSpeedBlank) unread.push("movement");
  if (!reading.armour && !isUnderstood && hasStraySuit) unread.push("armour");
  return { madeFor: other, unread };
}
