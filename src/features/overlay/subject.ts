import type { Point } from "../../engine/acoustics/wall-data";
import { leastFeet } from "../../engine/map/distance";
import { ONE_SPACE, type Position } from "../../engine/map/scene-map";
import { footstepsFeet } from "../../engine/perception/creature";
import { findHearers } from "../../engine/perception/hearers";
import type { Source } from "../../engine/perception/hearing";
import type { Snapshot } from "../../engine/perception/snapshot";
import type { Hearing } from "../../engine/rules/noise";
import { atOnce } from "../../engine/steps";
import { selectedTokens } from "../../foundry/combats";
import { centreOf, type TokenPosition } from "../../foundry/scene-map";
import { fighterIds } from "../../foundry/sides";

/** The noise that the overlay is to explain. */
export interface Subject {
  sources: Source[];
  /** Those who hear it; for Listen, those who can be heard. */
  groups: { inRangeIds: string[]; hearing: Hearing }[];
  nearMiss?: { hearing: Hearing } | null;
  /** The points of first contact. */
  crosses?: Point[];
  /** The shut doors that do not muffle it: one at a listener's ear, or one being forced. */
  openDoorIds?: string[];
  /** Listen's area is where a noise could come from, and has no part for the unalert. */
  isListening?: boolean;
}

/** A larger selection is being arranged, not walked about. */
const MAX_WALKERS = 8;

/** The latest preview of each token that has been dragged. */
export const previews = new WeakMap<TokenDocument, Token>();

/** The selected tokens' footsteps, where they stand or where they are being dragged to. */
export function footstepsSubject(scene: Scene, snapshot: Snapshot): Subject {
  const { map, creatures } = snapshot;
  const selected = selectedTokens();
  const sources = (selected.length > MAX_WALKERS ? [] : selected).flatMap((token) => {
    const walker = creatures.find(({ id }) => id === token.id);
    const noiseFeet = walker && !fighterIds(scene).has(walker.id) && footstepsFeet(walker, map.rules);
    // A drag moves the preview's prepared tokenPosition, and not its source.
    const preview = previews.get(token);
    const tokenPosition = preview?.destroyed ? undefined : (preview?.document as TokenPosition | undefined);
    if (!noiseFeet) return [];
    const position = map.locate(centreOf(token, tokenPosition));
    return { ...walker, position, noiseFeet, stealth: walker.sneak?.moveSilently };
  });
  const near = creatures.filter((other) =>
    sources.some((source) => source.side !== other.side && leastFeet(map, source, other) < source.noiseFeet),
  );
  return { ...atOnce(findHearers(snapshot, sources, near)), sources };
}

/** A noise that a card tells of. A card keeps no token's size, so that is found by its id or by where it still stands. */
export function sourceAt({ map, creatures }: Snapshot, at: Position, noiseFeet: number, tokenId?: string): Source {
  const maker = creatures.find(({ id, position }) =>
    tokenId ? id === tokenId : position.x === at.x && position.y === at.y,
  );
  return { position: map.locate(at), spaces: maker?.spaces ?? ONE_SPACE, noiseFeet };
}
