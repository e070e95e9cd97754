import { arrivalCard } from "../arrivals/card";
import { contactCard } from "../contact/card";
import { encounterCard } from "../encounter/card";
import { doorCard } from "../force-door/card";
import { listenCard } from "../listen/card";
import { noiseCard } from "../noise/card";
import { sneakCard } from "../sneak/card";
import type { Card, CardKind } from "./kind";

const KINDS = {
  arrival: arrivalCard,
  contact: contactCard,
  door: doorCard,
  encounter: encounterCard,
  listen: listenCard,
  noise: noiseCard,
  sneak: sneakCard,
};

/** The kind of card with this name, if there is one. */
export function kindNamed(name: unknown): CardKind<Card> | null {
  const isKnown = typeof name === "string" && Object.hasOwn(KINDS, name);
  return isKnown ? (KINDS[name as keyof typeof KINDS] as CardKind<Card>) : null;
}
