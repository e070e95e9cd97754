import * as v from "valibot";
import type { NoiseResult } from "../../engine/results";
import { cardFields, type CardKind } from "../cards/kind";
import { noiseOutcomeSchema, noiseResult, noiseSubject, undoAlert } from "./outcome";
import { noiseView } from "./view";

const schema = v.object({
  ...cardFields,
  kind: v.literal("noise"),
  sourceName: v.nullable(v.string()),
  combatId: v.nullable(v.string()),
  noise: noiseOutcomeSchema,
});
export type NoiseCard = v.InferOutput<typeof schema>;

export const noiseCard: CardKind<NoiseCard, "undoAlert", NoiseResult> = {
  schema,
  view: noiseView,
  result: ({ noise }) => noiseResult(noise),
  actions: { undoAlert: { run: (card, press) => undoAlert(card, card.noise, press) } },
  groups: ({ noise }) => noise.groups,
  subject: ({ noise }, snapshot) => noiseSubject(noise, snapshot),
};
