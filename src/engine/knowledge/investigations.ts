import type { Position } from "../map/scene-map";
import { post, type CardFacts } from "./news";
import { addMissing, draftScene, overlap, removeWhere } from "./state";
import type { Investigation, Knowledge, Occasion, SceneKnowledge } from "./state";

/** A group goes to the nearest of these, so a great battle needs only some of its fighters. */
const MAX_GOALS = 24;
const MAX_NOISES = 8;

/** Notes where a noise was made, which is where its hearers would go to look. */
export function rememberNoise({ noises }: SceneKnowledge, noise: SceneKnowledge["noises"][number]): void {
  const hearerIds = [...(noises.find(({ id }) => id === noise.id)?.hearerIds ?? [])];
  addMissing(hearerIds, noise.hearerIds);
  if (hearerIds.length === 0) return;
  removeWhere(noises, ({ id }) => id === noise.id);
  noises.push({ ...noise, hearerIds, positions: noise.positions.slice(0, MAX_GOALS) });
  if (noises.length > MAX_NOISES) noises.shift();
}

/** These creatures have since noticed the party itself, and would go to that. */
export function forgetNoises({ noises }: SceneKnowledge, tokenIds: readonly string[]): void {
  for (const { hearerIds } of noises) removeWhere(hearerIds, (id) => tokenIds.includes(id));
}

/** Takes these creatures out of whatever they were coming to look at. */
export function callOff({ investigations }: SceneKnowledge, tokenIds: ReadonlySet<string>): void {
  for (const { walkers } of investigations) removeWhere(walkers, ({ tokenId }) => tokenIds.has(tokenId));
  removeWhere(investigations, ({ walkers }) => walkers.length === 0);
}

export interface SetOut {
  sceneId: string;
  starts: { tokenId: string; from: Position }[];
  partyPositions: Position[];
}

/** Ruling: they go to the last noise that they heard, or else to where the party now stands. */
export function setOut(draft: Knowledge, { sceneId, starts, partyPositions }: SetOut, { atSeconds }: Occasion): void {
  const scene = draftScene(draft, sceneId);
  const noiseById = new Map(scene.noises.flatMap((noise) => noise.hearerIds.map((id) => [id, noise] as const)));
  const noiseIdOf = (tokenId: string): string | null => noiseById.get(tokenId)?.id ?? null;
  // Saying it again does not send them back to the start.
  const underWayIds = new Set(
    scene.investigations.flatMap(({ noiseId, walkers }) =>
      walkers.flatMap(({ tokenId, hasArrived }) => (!hasArrived && noiseId === noiseIdOf(tokenId) ? tokenId : [])),
    ),
  );
  const leaving = starts.filter(({ tokenId }) => !underWayIds.has(tokenId));
  callOff(scene, new Set(leaving.map(({ tokenId }) => tokenId)));

  for (const noiseId of new Set(leaving.map(({ tokenId }) => noiseIdOf(tokenId)))) {
    const goals = scene.noises.find(({ id }) => id === noiseId)?.positions ?? partyPositions.slice(0, MAX_GOALS);
    if (goals.length === 0) continue;
    const walkers = leaving
      .filter(({ tokenId }) => noiseIdOf(tokenId) === noiseId)
      .map((start) => ({ ...start, hasArrived: false }));
    // Tokens marked one by one leave together.
    const fellows = scene.investigations.find(
      (each) =>
        each.rounds === 0 && each.startSeconds === atSeconds && JSON.stringify(each.goals) === JSON.stringify(goals),
    );
    if (fellows) fellows.walkers.push(...walkers);
    else {
      const copies = goals.map((goal) => ({ ...goal }));
      scene.investigations.push({ noiseId, goals: copies, walkers, startSeconds: atSeconds, rounds: 0 });
    }
  }
}

/** The investigations in which someone is still walking. */
export function underWay({ investigations }: SceneKnowledge): Investigation[] {
  return investigations.filter(({ walkers }) => walkers.some(({ hasArrived }) => !hasArrived));
}

/** These creatures have got there. The GM is told once, though two tabs may both see it. */
export function arrived(
  draft: Knowledge,
  { sceneId, tokenIds, card }: { sceneId: string; tokenIds: string[]; card: CardFacts | null },
  occasion: Occasion,
): void {
  const named = new Set(tokenIds);
  const walkers = draftScene(draft, sceneId)
    .investigations.flatMap((each) => each.walkers)
    .filter(({ tokenId, hasArrived }) => named.has(tokenId) && !hasArrived);
  for (const walker of walkers) walker.hasArrived = true;
  if (card && walkers.length > 0) post(draft, occasion, card, false);
}

/** Whether any of these creatures has heard a noise since the one that it went to look at. */
export function hasNewerNoise({ noises, investigations }: SceneKnowledge, tokenIds: readonly string[]): boolean {
  const latest = noises.findLast(({ hearerIds }) => overlap(tokenIds, hearerIds));
  const isElsewhere = ({ noiseId, walkers }: Investigation): boolean =>
    noiseId !== latest!.id && walkers.some(({ tokenId }) => tokenIds.includes(tokenId));
  return !!latest && investigations.some(isElsewhere);
}
