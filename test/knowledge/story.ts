import { freeze } from "immer";
import { applyEvent } from "../../src/engine/knowledge/apply-event";
import { withKnowledge } from "../../src/engine/knowledge/attention";
import { readinessOf } from "../../src/engine/knowledge/contacts";
import { observeMoves } from "../../src/engine/knowledge/observe-moves";
import { observeNoise } from "../../src/engine/knowledge/observe-noise";
import { knownOn, NO_KNOWLEDGE } from "../../src/engine/knowledge/state";
import { findHearers } from "../../src/engine/perception/hearers";
import { createSnapshot } from "../../src/engine/perception/snapshot";
import { atOnce } from "../../src/engine/steps";

export const sceneId = "scene";

/** Plays events through the pure state, on a map where a pixel is a foot. */
export function storyOf(map, cast, doors = []) {
  let count = 0;
  const story = {
    knowledge: NO_KNOWLEDGE,
    seconds: 0,
    get scene() {
      return knownOn(story.knowledge, sceneId);
    },
    get creatures() {
      return cast.map((each) => withKnowledge(each, story.knowledge, story.scene));
    },
    /** The new cards that are owed, leaving out changes to earlier ones. */
    get cards() {
      return story.knowledge.news.filter(({ amends }) => !amends).map(({ card }) => card);
    },
    happen(type, facts) {
      const id = `event ${++count}`;
      // Frozen, so that a handler which changes the earlier state throws.
      story.knowledge = applyEvent(freeze(story.knowledge, true), { type, facts, id, atSeconds: story.seconds });
      return id;
    },
    /** Walks along the x axis, 5 ft a step. */
    walk(name, toX, moveId = `move ${count}`) {
      const index = cast.findIndex(({ id }) => id === name);
      const { x, y } = cast[index].position;
      const feet = Math.abs(toX - x);
      const path = Array.from({ length: feet / 5 + 1 }, (_, step) => map.at(x + 5 * step * Math.sign(toX - x), y));
      cast[index] = { ...cast[index], position: path.at(-1) };
      const { creatures } = story;
      const moves = [{ mover: creatures[index], path }];
      const observations = observeMoves(createSnapshot(map, creatures), story.scene, moves, creatures);
      const walks = [{ tokenId: name, creatureId: name, side: cast[index].side, moveId, feet }];
      return story.happen("moved", { sceneId, walks, observations, isFightOn: false, isReported: true });
    },
    noise(name, preset, noiseFeet) {
      const snapshot = createSnapshot(map, story.creatures);
      const maker = snapshot.creatures.find(({ id }) => id === name);
      const sources = [{ ...maker, noiseFeet, maker }];
      const listeners = snapshot.creatures.filter((each) => each !== maker);
      const { groups } = atOnce(findHearers(snapshot, sources, listeners));
      const effects = observeNoise(snapshot, sources, groups, { sceneId, cause: { kind: "noise", preset }, doors });
      return story.happen("noiseMade", { effects, card: null, isAsked: true });
    },
    pass(bySeconds, inSightIds = []) {
      story.seconds += bySeconds;
      story.happen("clockMoved", { bySeconds, inSightIds, isFightOn: false });
    },
    caseOf(side) {
      const of = (wanted) => story.creatures.filter((each) => each.side === wanted);
      return readinessOf(story.scene, { party: of("party"), foes: of("foes") }, side).case;
    },
    attentionOf: (name) => story.creatures.find(({ id }) => id === name).attention,
  };
  return story;
}
