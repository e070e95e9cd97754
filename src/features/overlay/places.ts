import { on } from "../../foundry/hooks";
import { knowledge, onKnowledgeChange } from "../../foundry/knowledge";
import type { MarkedPlace } from "./routes";

interface Marks {
  cardId: string;
  places: MarkedPlace[];
}

let marked: (Marks & { standingId?: string }) | null = null;
let onChange: (() => void) | undefined;

/** Shows a card's places, on this screen alone. Null takes them away. */
export function markPlaces(marks: Marks | null): void {
  marked = marks && { ...marks, standingId: knowledge().standingRoll?.cardId };
  onChange?.();
}

export function markedPlaces(): readonly MarkedPlace[] {
  return marked?.places ?? [];
}

/** The card whose places are showing. */
export function markedCardId(): string | undefined {
  return marked?.cardId;
}

/** Calls a function when the places change. They go by themselves with a new ruling, or when the standing roll ends. */
export function watchPlaces(listener: () => void): void {
  onChange = listener;
  on("earshot.encounter", () => markPlaces(null));
  // Another GM may have rerolled it.
  on("updateChatMessage", ({ id }) => id === marked?.cardId && markPlaces(null));
  onKnowledgeChange(() => marked && marked.standingId !== knowledge().standingRoll?.cardId && markPlaces(null));
}
