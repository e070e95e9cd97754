import type { Point } from "../../engine/acoustics/wall-data";
import { noiseOf, type Card } from "../../cards/card";
import { combatantTokenIds, selectedTokens } from "../../foundry/combats";
import { centreOf, type TokenPosition } from "../../foundry/scene-map";
import type { Snapshot } from "../../foundry/snapshot";
import type { Hearing } from "../../engine/rules/noise";
import { footstepsFeet } from "../../engine/perception/creature";
import { leastFeet } from "../../engine/map/distance";
import type { Source } from "../../engine/perception/hearing";
import { findSounds } from "../../engine/perception/listening";
import { findHearers } from "../../engine/perception/noise-report";
import { ONE_SPACE, type Position } from "../../engine/map/scene-map";

/** The noise that the overlay is to explain. */
export interface Subject {
  sources: Source[];
  /** Those who hear it; for Listen, those who can be heard. */
  groups: { tokenIds: string[]; hearing: Hearing }[];
  nearMiss?: { hearing: Hearing } | null;
  contacts?: { spot: Point }[];
  /** Set for Listen, whose area is where a noise could come from. It holds the door at the listener's ear, if any. */
  earDoorIds?: string[];
}

/** A larger selection is being arranged, not walked about. */
const MAX_WALKERS = 8;

/** The latest preview of each token that has been dragged. */
export const previews = new WeakMap<TokenDocument, Token>();

/** The selected tokens' footsteps, where they stand or where they are being dragged to. */
export function footstepsSubject(scene: Scene, { map, creatures }: Snapshot): Subject {
  const selected = selectedTokens();
  const sources = (selected.length > MAX_WALKERS ? [] : selected).flatMap((token) => {
    const walker = creatures.find(({ id }) => id === token.id);
    const noiseFeet = walker && !combatantTokenIds(scene).has(walker.id) && footstepsFeet(walker, map.rules);
    // A drag moves the preview's prepared tokenPosition, and not its source.
    const preview = previews.get(token);
    const tokenPosition = preview?.destroyed ? undefined : (preview?.document as TokenPosition | undefined);
    return noiseFeet ? { ...walker, position: map.locate(centreOf(token, tokenPosition)), noiseFeet } : [];
  });
  const near = creatures.filter((other) =>
    sources.some((source) => source.side !== other.side && leastFeet(map, source, other) < source.noiseFeet),
  );
  return { ...findHearers(map, sources, near), sources };
}

/** What a card reports, or null if it has nothing to draw. Its hearers and doors are the ruling as it was made. */
export function cardSubject(card: Card, { map, creatures }: Snapshot): Subject | null {
  // A card keeps no token's size, so that is taken from the token, by its id or by where it still stands.
  const sourceAt = (spot: Position, noiseFeet: number, tokenId?: string): Source => ({
    position: map.locate(spot),
    spaces:
      creatures.find(({ id, position }) => (tokenId ? id === tokenId : position.x === spot.x && position.y === spot.y))
        ?.spaces ?? ONE_SPACE,
    noiseFeet,
  });
  if (card.kind === "contact") {
    const heard = card.entries.filter(({ hearing }) => hearing);
    return {
      sources: heard.map(({ spot, hearing, target }) => sourceAt(spot, hearing!.noiseFeet, target.id)),
      groups: heard.map(({ observers, hearing }) => ({ tokenIds: observers.map(({ id }) => id), hearing: hearing! })),
      contacts: card.entries,
    };
  }
  if (card.kind === "listen") {
    // Sound carries alike both ways, so a listener can stand in for the idle creatures that it might hear.
    const { spot, id } = card.listener;
    const source = sourceAt(spot, map.rules.noiseFeet.normal, id);
    const listener = creatures.find((creature) => creature.id === id);
    const doorId = listener && findSounds(map, { ...listener, ...source }, [], card.atDoor).doorId;
    return { ...card, sources: [source], earDoorIds: doorId ? [doorId] : [] };
  }
  const noise = noiseOf(card);
  return noise && { ...noise, sources: noise.spots.map((spot) => sourceAt(spot, noise.noiseFeet)) };
}
