import { startPlaces, type StartPlace } from "../../engine/encounter/where";
import type { Units } from "../../engine/rules/units";
import { Refusal, requireViewed } from "../../foundry/failures";
import { t } from "../../foundry/language";
import { inSlices } from "../../foundry/slices";
import { snapshotInSteps } from "../../foundry/snapshot";
import { sceneOfCard, type Press } from "../cards/kind";
import { length } from "../cards/phrases";
import { walkLength } from "../cards/ways";
import { markedCardId, markPlaces } from "../overlay/places";
import type { EncounterCard } from "./card";

function captionOf({ way, cover, isOutOfSight }: StartPlace, units: Units): string {
  const kind = way.lockedDoorIds.length > 0 ? "lockedDoor" : (cover ?? (isOutOfSight ? "unseen" : "inView"));
  return t(`Where.${kind}`, { distance: walkLength(way.feet, units) });
}

/** Marks, on this screen alone, where the monsters could start. A second press takes the marks away. */
export async function showWhere(card: EncounterCard, { cardId }: Press): Promise<void> {
  if (markedCardId() === cardId) return markPlaces(null);
  const scene = sceneOfCard(card);
  requireViewed(scene);
  const { map, creatures } = await inSlices(snapshotInSteps(scene));
  const { tokenIds } = card.roll.encounter.sides.party;
  const party = creatures.filter(({ id }) => tokenIds.includes(id));
  if (party.length === 0) throw new Refusal("Error.TokensGone");
  const { feet, between } = card.ruling.distance;
  const places = await inSlices(startPlaces(map, party, feet, between?.feature ?? null));
  // The GM may have left the scene meanwhile.
  requireViewed(scene);
  if (places.length === 0) throw new Refusal("Where.Nowhere", { distance: length(feet, card.units) });
  markPlaces({ cardId, places: places.map((place) => ({ way: place.way, caption: captionOf(place, card.units) })) });
  const middleOf = (axis: "x" | "y"): number => {
    const values = places.flatMap(({ way }) => way.path.map((point) => point[axis]));
    return (Math.min(...values) + Math.max(...values)) / 2;
  };
  void canvas!.animatePan({ x: middleOf("x"), y: middleOf("y") });
}
