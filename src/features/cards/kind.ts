import * as v from "valibot";
import type { Position } from "../../engine/map/scene-map";
import type { Snapshot } from "../../engine/perception/snapshot";
import { Refusal } from "../../foundry/failures";
import type { Subject } from "../overlay/subject";
import type { CardView } from "./view";

/** What every card stores. A card is drawn from what it stores alone, so its buttons work after a reload. */
export const cardFields = {
  sceneId: v.nullable(v.string()),
  units: v.object({
    shownAs: v.picklist(["feet", "metres", "yards"]),
    measurable: v.boolean(),
    unknown: v.optional(v.string()),
  }),
  /** The line last shared with the players, and the message that holds it. */
  shared: v.nullable(v.object({ line: v.string(), messageId: v.nullable(v.string()) })),
};

export type Card = v.InferOutput<v.ObjectSchema<typeof cardFields, undefined>> & { kind: string };

/** A card as a ruling makes it. The rest is added as it is posted. */
export type NewCard<Kind extends Card> = Omit<Kind, "units" | "shared">;

/** Which part of which card a button is about. */
export interface Press {
  cardId: string;
  index: number;
  value: string;
}

/** What one of a card's buttons does. */
export interface CardAction<Kind> {
  /** It is given a copy of the card, which is stored again if this changes it. */
  run(card: Kind, press: Press): Promise<void> | void;
  /** Whether the card's hook fires again. */
  changesRuling?: true;
  /** For a button that shows something which can change off the card. */
  isPressed?(card: Kind, press: Press): boolean;
}

/** One of the groups that a card lists, for the buttons that every kind shares. */
export interface ListedGroup {
  tokenIds: string[];
  /** Those who would wake, and the contact that would then count. */
  sleeperIds: string[];
  contactId?: string;
  position: Position;
}

/** Everything that Earshot needs of one kind of card. Its hook is `earshot.<kind>`. */
export interface CardKind<Kind extends Card, Action extends string = string, Result extends object = object> {
  schema: v.GenericSchema<unknown, Kind>;
  view(card: Kind): CardView<NoInfer<Action>>;
  result(card: Kind): Result;
  actions: Record<Action, CardAction<Kind>>;
  groups(card: Kind): ListedGroup[];
  /** What the overlay draws while the card is hovered. */
  subject(card: Kind, snapshot: Snapshot): Subject | null;
  /** The results for the hooks of other kinds, where a new card also does their work. */
  alsoAnnounces?(card: Kind): Record<string, object>;
  /** Adds later news to a posted card. Without it, the news takes the card's place. */
  amend?(posted: Kind, news: Kind): Kind;
}

/** The scene that a card is about. */
export function sceneOfCard({ sceneId }: Pick<Card, "sceneId">): Scene {
  const scene = game.scenes.get(sceneId ?? "");
  if (!scene) throw new Refusal("Error.SceneGone");
  return scene;
}

/** Those of a card's tokens that are still there; refuses if none is. */
export function presentTokens(card: Pick<Card, "sceneId">, tokenIds: readonly string[]): TokenDocument[] {
  const { tokens } = sceneOfCard(card);
  const present = tokenIds.flatMap((id) => tokens.get(id) ?? []);
  if (present.length === 0) throw new Refusal("Error.TokensGone");
  return present;
}
