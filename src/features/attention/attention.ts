import type { GmWord } from "../../engine/knowledge/state";
import { ATTENTIONS, isAwake, type Activity } from "../../engine/perception/creature";
import { idsOf } from "../../engine/perception/snapshot";
import { requireBoolean, requireChoice } from "../../engine/rules/arguments";
import { LOUDNESSES } from "../../engine/rules/house-rules";
import { byScene, sceneFrom, someTokensFrom, type TokenRefs } from "../../foundry/arguments";
import { alone, Refusal, requireGm, stepsAlone } from "../../foundry/failures";
import { discardUnreadable, record, whenStored } from "../../foundry/knowledge";
import { inTurn } from "../../foundry/queue";
import { centreOf } from "../../foundry/scene-map";
import { sceneParty } from "../../foundry/sides";
import { inSlices } from "../../foundry/slices";
import { isMeasurable, memberOf, snapshotOf } from "../../foundry/snapshot";
import { actorsOf, removeSleep } from "../../foundry/statuses";
import { flagData } from "../../foundry/stored";
import { findWaysAhead } from "../arrivals/journeys";

export const MAX_ACTIVITY_LETTERS = 80;

function setOut(scene: Scene, tokens: readonly TokenDocument[]): void {
  const foes = tokens.filter((token) => {
    const member = memberOf(token);
    return member?.side === "foes" && isAwake(member);
  });
  record("setOut", {
    sceneId: scene.id!,
    starts: foes.map((token) => ({ tokenId: token.id!, from: centreOf(token) })),
    partyPositions: idsOf(sceneParty(scene)).map((id) => centreOf(scene.tokens.get(id)!)),
  });
}

/** Notes the GM's word on these tokens. */
export function sayOf(tokens: readonly TokenDocument[], word: Omit<GmWord, "tokenId">): void {
  for (const [scene, own] of byScene(tokens)) {
    record("gmSaid", { sceneId: scene.id!, tokenIds: idsOf(own), word });
    if (word.attention === "investigating") alone(() => setOut(scene, own), null);
  }
}

/** A macro's word comes after any ruling that its last line began. */
async function sayInTurn(tokens: readonly TokenDocument[], word: Omit<GmWord, "tokenId">): Promise<void> {
  await inTurn(() => sayOf(tokens, word));
  await whenStored();
}

export function isAtPeace(token: TokenDocument): boolean {
  return memberOf(token)?.atPeace ?? false;
}

/** Takes the sleep off those whom a noise would wake. Earshot never does so unasked, as the sleep may be magical. */
export async function wake(tokens: readonly TokenDocument[], contactId: string | null): Promise<void> {
  record("sleepersWoken", { sceneId: tokens[0]!.parent!.id!, tokenIds: idsOf(tokens), contactId });
  await removeSleep(actorsOf(tokens));
}

/** These tokens and the rest of their groups. */
function wholeGroups(tokens: readonly TokenDocument[]): TokenDocument[] {
  return [...byScene(tokens)].flatMap(([scene, own]) => {
    if (!isMeasurable(scene)) return own;
    const { creatures, groupOf } = snapshotOf(scene);
    const namedIds = new Set(idsOf(own));
    const groups = new Set(creatures.filter(({ id }) => namedIds.has(id)).map(groupOf));
    return [...groups].flat().map(({ id }) => scene.tokens.get(id)!);
  });
}

/** Sets how closely these tokens are attending. It holds until the GM changes it. */
export async function setAttention(tokens: TokenRefs | undefined, attention: string): Promise<void> {
  requireGm();
  const word = { attention: requireChoice("attention", attention, ATTENTIONS) };
  const named = someTokensFrom("tokens", tokens);
  await sayInTurn(named, word);
  if (word.attention !== "investigating") return;
  // A macro's next line may be `groups()`.
  for (const scene of byScene(named).keys()) await inSlices(stepsAlone(findWaysAhead(scene), null));
}

/** Makes or ends a peace with these tokens' whole groups. */
export async function setAtPeace(tokens?: TokenRefs, on = true): Promise<void> {
  requireGm();
  const atPeace = requireBoolean("on", on);
  await sayInTurn(wholeGroups(someTokensFrom("tokens", tokens)), { atPeace });
}

function activityFrom(words: unknown, loudness: unknown): Activity | null {
  const text = words ?? "";
  if (typeof text !== "string" || text.trim().length > MAX_ACTIVITY_LETTERS)
    throw new Refusal("Error.BadActivity", { max: MAX_ACTIVITY_LETTERS });
  const step = requireChoice("loudness", loudness, ["silent", ...LOUDNESSES] as const);
  return text.trim() || step === "silent" ? { words: text.trim(), loudness: step } : null;
}

/** Says what these tokens' whole groups are doing, such as "gnawing bones". No words puts them back at rest. */
export async function setActivity(
  tokens: TokenRefs | undefined,
  words: string | null,
  loudness = "normal",
): Promise<void> {
  requireGm();
  const activity = activityFrom(words, loudness);
  await sayInTurn(wholeGroups(someTokensFrom("tokens", tokens)), { activity });
}

/** Makes a scene as if nobody had played on it. */
export async function resetAttention(sceneRef?: Scene | string): Promise<void> {
  requireGm();
  const sceneId = sceneFrom(sceneRef).id!;
  discardUnreadable();
  await inTurn(() => record("sceneReset", { sceneId }));
  await whenStored();
}

/** Turns overwhelming noise on or off for a whole scene. */
export async function setOverwhelming(overwhelming: boolean, scene?: Scene | string): Promise<void> {
  requireGm();
  await sceneFrom(scene).update(flagData({ overwhelming: requireBoolean("overwhelming", overwhelming) }));
}
