import { isOpenDoor } from "../../engine/acoustics/walls";
import { withChargeWays } from "../../engine/encounter/charge-ways";
import type { Encounter } from "../../engine/encounter/facts";
import { gatherFacts, type Meeting } from "../../engine/encounter/gather-facts";
import type { SideOptions } from "../../engine/encounter/side-odds";
import { readinessOf } from "../../engine/knowledge/contacts";
import { knownOn } from "../../engine/knowledge/state";
import { idsOf } from "../../engine/perception/snapshot";
import type { ProcedureId } from "../../engine/procedures/procedures";
import { bySide, type BySide } from "../../engine/rules/sides";
import type { Steps } from "../../engine/steps";
import { explainFailure, stepsAlone } from "../../foundry/failures";
import { DUNGEON_ID, readRules, type Terrain } from "../../foundry/house-rules";
import { knowledge } from "../../foundry/knowledge";
import { currentGame } from "../../foundry/settings";
import type { Sides } from "../../foundry/sides";
import { isMeasurable, snapshotInSteps } from "../../foundry/snapshot";

/** Who meets whom, where, and by which procedure. */
export interface MeetingPlan {
  scene: Scene | null;
  sides: Sides;
  procedure: ProcedureId;
  terrain: Terrain;
  options?: BySide<SideOptions>;
  /** The combat being checked. Its own noise forewarns nobody. */
  combatId?: string;
}

/** Gathers an encounter's facts on the map. Where the map cannot be read, it does so without, and says why. */
export function* factsOf(plan: MeetingPlan): Steps<{ encounter: Encounter; unmeasuredBecause: string | null }> {
  const { scene, sides, procedure, terrain } = plan;
  const known = knownOn(knowledge(), scene?.id ?? null);
  const meeting: Meeting = {
    procedure,
    game: currentGame(),
    rules: readRules(),
    members: sides,
    options: plan.options ?? bySide(() => ({})),
    readiness: bySide((side) => readinessOf(known, sides, side, plan.combatId)),
    terrain: { ...terrain, isDungeon: terrain.id === DUNGEON_ID },
    map: null,
    openedDoorIds: bySide((side) => idsOf(known.openedDoors.filter((door) => door.side === side))),
  };
  if (!scene || sides.party.length === 0 || sides.foes.length === 0)
    return { encounter: gatherFacts(meeting), unmeasuredBecause: null };
  try {
    if (!isMeasurable(scene)) return { encounter: gatherFacts(meeting), unmeasuredBecause: null };
    const { map, creatures } = yield* snapshotInSteps(scene);
    const bodies = new Map(creatures.map((creature) => [creature.id, creature]));
    const members = bySide((side) => sides[side].map((member) => ({ ...bodies.get(member.id!), ...member })));
    // A door may have been shut, or deleted, while no GM was there to see it.
    const openedDoorIds = bySide((side) =>
      meeting.openedDoorIds[side].filter((id) => isOpenDoor(scene.walls.get(id) ?? {})),
    );
    const straight = gatherFacts({ ...meeting, members, map, openedDoorIds });
    const onMap = bySide((side) => sides[side].flatMap(({ id }) => bodies.get(id!) ?? []));
    return { encounter: yield* stepsAlone(withChargeWays(straight, map, onMap), straight), unmeasuredBecause: null };
  } catch (error) {
    return { encounter: gatherFacts(meeting), unmeasuredBecause: explainFailure(error) };
  }
}
