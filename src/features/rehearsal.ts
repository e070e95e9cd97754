import { applyEvent } from "../engine/knowledge/apply-event";
import type { CardFacts } from "../engine/knowledge/news";
import { observeMoves } from "../engine/knowledge/observe-moves";
import { freshScene, NO_KNOWLEDGE } from "../engine/knowledge/state";
import { addAudible } from "../engine/perception/audible-area";
import type { Creature } from "../engine/perception/creature";
import { explainHearing } from "../engine/perception/hearing";
import { sees } from "../engine/perception/sight";
import { createSnapshot, type Snapshot } from "../engine/perception/snapshot";
import { bySide, type BySide } from "../engine/rules/sides";
import type { Steps } from "../engine/steps";
import { readRules, terrainOf } from "../foundry/house-rules";
import { formatNumber, listOf } from "../foundry/language";
import { unitsOf } from "../foundry/scene-map";
import { snapshotOf } from "../foundry/snapshot";
import { drawCard } from "./cards/draw";
import type { NewCard } from "./cards/kind";
import { parseCard } from "./cards/messages";
import { factsOf } from "./encounter/meeting";
import { newEncounterCard } from "./encounter/new-card";
import type { NoiseCard } from "./noise/card";
import { ruleNoise, withWays, type Noise } from "./noise/outcome";
import { measureFont } from "./overlay/labels";

// A browser compiles code when it first runs, which makes a page's first ruling five times slower than the next. So each
// kind is made in idle time, between copies of two tokens. No die is rolled, and nothing is recorded or posted.

/** Code is compiled properly only once it has run several times. */
const ROUNDS = 10;

let isRehearsed = false;

function* drawUnseen(scene: Scene, facts: CardFacts): Steps {
  yield;
  const { card, kind } = parseCard({ units: unitsOf(scene), shared: null, ...facts })!;
  yield;
  const view = kind.view(card);
  yield;
  drawCard(card, view).catch((error) => console.warn("Earshot |", error));
}

function* rehearseNoise(scene: Scene, snapshot: Snapshot, { party, foes }: BySide<Creature>): Steps {
  const source = { ...foes, noiseFeet: snapshot.map.rules.noiseFeet.loud, maker: party };
  yield;
  explainHearing(snapshot.map, source, party);
  yield;
  const noise: Noise = { scene, snapshot, preset: "battle", sources: [source], combatId: null };
  const { outcome } = yield* ruleNoise(noise, [foes]);
  const heard = yield* withWays(outcome, noise);
  const card: NewCard<NoiseCard> = { kind: "noise", sceneId: scene.id, sourceName: null, combatId: null, noise: heard };
  yield* drawUnseen(scene, card);
  yield* addAudible([[], []], snapshot.map, source, []);
}

function* rehearseMove(scene: Scene, snapshot: Snapshot, { party, foes }: BySide<Creature>): Steps {
  const sceneId = scene.id!;
  yield;
  sees(snapshot.map, foes, { ...party, position: foes.position }, true);
  yield;
  const move = { mover: party, path: [party.position, foes.position] };
  const observations = observeMoves(snapshot, freshScene(sceneId), [move], [foes]);
  yield;
  const facts = { sceneId, walks: [], observations, isFightOn: false, isReported: true };
  const { news } = applyEvent(NO_KNOWLEDGE, { type: "moved", facts, id: "rehearsal", atSeconds: 0 });
  for (const { card } of news) yield* drawUnseen(scene, card);
}

function* rehearseEncounter(scene: Scene, cast: BySide<Creature>): Steps {
  const sides = bySide((side) => [cast[side]]);
  const { encounter } = yield* factsOf({ scene, sides, procedure: "segments", terrain: terrainOf(scene, readRules()) });
  yield;
  const dice = { party: 1, foes: 6, coin: 1, d3: 1, d6: 1, distance: { usual: 1, surprised: 1 } };
  const roll = { encounter, dice, overrules: bySide(() => null) };
  yield* drawUnseen(scene, newEncounterCard(scene, { occasion: "check", roll, unmeasuredBecause: null }));
}

/** Runs the code of each common ruling, once for each load of the page, on the first scene that has a creature. */
export function* rehearse(scene: Scene): Steps {
  if (isRehearsed) return;
  const { map, creatures } = snapshotOf(scene);
  if (creatures.length === 0) return;
  const cast = bySide((side): Creature => {
    const model = creatures.at(side === "party" ? 0 : -1)!;
    return { ...model, side, attention: "alert", atPeace: false, hidden: false, isAbsent: false };
  });
  const snapshot = createSnapshot(map, [cast.party, cast.foes]);
  for (const load of [() => formatNumber(0), () => listOf([]), measureFont]) {
    yield;
    load();
  }
  for (let round = 0; round < ROUNDS; round++) {
    yield* rehearseNoise(scene, snapshot, cast);
    yield* rehearseMove(scene, snapshot, cast);
    yield* rehearseEncounter(scene, cast);
  }
  isRehearsed = true;
}
