import * as v from "valibot";
import { waySummarySchema } from "../../engine/map/way-summary";
import type { ArrivalResult } from "../../engine/results";
import { finite, position, strings } from "../../engine/rules/schemas";
import { cardFields, presentTokens, type CardKind } from "../cards/kind";
import { joinCombat } from "../combat/joining";
import { arrivalView } from "./view";

const groupSchema = v.object({
  tokenIds: strings,
  names: strings,
  position,
  way: waySummarySchema,
  /** Whether they came to a noise, or to where the party stood. */
  isToNoise: v.boolean(),
  slowestName: v.nullable(v.string()),
  paceFeet: finite,
});

const schema = v.object({
  ...cardFields,
  kind: v.literal("arrival"),
  /** Null outside a combat. */
  round: v.nullable(finite),
  groups: v.pipe(v.array(groupSchema), v.minLength(1)),
});
export type ArrivalCard = v.InferOutput<typeof schema>;

function addAll(card: ArrivalCard): Promise<void> {
  const tokenIds = card.groups.flatMap((group) => group.tokenIds);
  return joinCombat(presentTokens(card, tokenIds));
}

export const arrivalCard: CardKind<ArrivalCard, "addAll", ArrivalResult> = {
  schema,
  view: arrivalView,
  result: ({ round, groups }) => ({
    round,
    groups: groups.map(({ tokenIds, names, way }) => ({ tokenIds, names, walkFeet: way.feet })),
  }),
  actions: { addAll: { run: addAll } },
  groups: ({ groups }) => groups.map((group) => ({ ...group, sleeperIds: [] })),
  subject: () => null,
};
