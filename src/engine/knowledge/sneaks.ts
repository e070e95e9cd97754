import { original } from "immer";
import type { SneakRolls } from "../perception/creature";
import { post, type CardFacts } from "./news";
import type { Knowledge, Occasion } from "./state";

type KeptSneak = Knowledge["sneaks"][number];

/** Rolls outlive their token, as stairs make a new one. Past this many, the oldest are forgotten. */
const MAX_SNEAKS = 10_000;

/** More than the present one, so that a slow tab's roll for a gait that has ended is known to be a repeat. */
const MAX_SNEAKS_A_CREATURE = 4;

/** One creature's secret rolls, and the stretch of sneaking that they are for. */
export interface Sneak extends SneakRolls {
  sneakId: string;
  creatureId: string;
}

const indexes = new WeakMap<KeptSneak[], Map<string, KeptSneak>>();

/** The rolls for a stretch of sneaking: null if they have lapsed, and undefined if it has had none. */
export function sneakRollsOf({ sneaks }: Knowledge, sneakId: string): SneakRolls | null | undefined {
  if (!indexes.has(sneaks)) indexes.set(sneaks, new Map(sneaks.map((sneak) => [sneak.id, sneak])));
  return indexes.get(sneaks)!.get(sneakId)?.rolls;
}

function latestOf(sneaks: readonly KeptSneak[]): KeptSneak[] {
  const counts = new Map<string, number>();
  const isRecent = ({ creatureId }: KeptSneak): boolean =>
    counts.set(creatureId, (counts.get(creatureId) ?? 0) + 1).get(creatureId)! <= MAX_SNEAKS_A_CREATURE;
  return sneaks.toReversed().filter(isRecent).slice(0, MAX_SNEAKS).reverse();
}

/** Creatures begin to sneak. Of two rolls made at once by two tabs, the first stands. */
export function sneaksRolled(
  draft: Knowledge,
  { card }: { card: CardFacts & { sneaks: Sneak[] } },
  occasion: Occasion,
): void {
  const before = original(draft);
  const sneaks = card.sneaks.filter(({ sneakId }) => !sneakRollsOf(before, sneakId));
  if (sneaks.length === 0) return;
  const replacedIds = new Set(sneaks.map(({ sneakId }) => sneakId));
  const fresh = sneaks.map(({ sneakId, creatureId, moveSilently, hide }) => ({
    id: sneakId,
    creatureId,
    rolls: { moveSilently, hide },
    atSeconds: occasion.atSeconds,
  }));
  draft.sneaks = latestOf([...before.sneaks.filter(({ id }) => !replacedIds.has(id)), ...fresh]);
  post(draft, occasion, Object.assign(card, { sneaks }), false);
}

/** The GM rerolls or overrules. A sneak's turn still runs from when it began. */
export function sneaksRuled(draft: Knowledge, { sneaks }: { sneaks: Sneak[] }): void {
  const ruled = new Map(sneaks.map(({ sneakId, moveSilently, hide }) => [sneakId, { moveSilently, hide }]));
  for (const sneak of draft.sneaks) if (ruled.has(sneak.id)) sneak.rolls = ruled.get(sneak.id)!;
}
