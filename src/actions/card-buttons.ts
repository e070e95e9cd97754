import { groupAt, noiseOf, type Card } from "../cards/card";
import { cardOf, updateCard } from "../cards/messages";
import type { CardAction } from "../cards/view";
import { sayToAll } from "../foundry/chat";
import { joinCombatHidden } from "../foundry/combats";
import { notify, Refusal, requireGm, requireViewed } from "../foundry/failures";
import { t } from "../foundry/language";
import { inTurn } from "../foundry/queue";
import { snapshotOf } from "../foundry/snapshot";
import { render } from "../foundry/templates";
import { requireChoice } from "../engine/rules/arguments";
import { SIDES } from "../engine/rules/sides";
import { ATTENTIONS } from "../engine/perception/creature";
import { groupOf } from "../engine/perception/groups";
import { attend, undoAlert } from "./attention";
import { overrule, reroll, sceneOfCard, type Press } from "./card-rulings";
import { encounterCard } from "./encounter-card";
import { publish, republish } from "./results";
import { checkSetting } from "./sides";
import { writeSurprised } from "./surprised";

async function share(card: Card, { value: line }: Press): Promise<void> {
  if (card.shared === line) return notify("info", t("Share.Already"));
  card.shared = line;
  await sayToAll(t("Title"), await render("shared-line", { line }));
}

function presentIds(card: Card, tokenIds: readonly string[]): string[] {
  const { tokens } = sceneOfCard(card);
  const present = tokenIds.filter((id) => tokens.has(id));
  if (present.length === 0) throw new Refusal("Error.TokensGone");
  return present;
}

async function markSurprised(card: Card, { value }: Press): Promise<void> {
  if (card.kind !== "encounter") return;
  const side = requireChoice("side", value, SIDES);
  card.marked[side] = !card.marked[side];
  await writeSurprised(sceneOfCard(card), presentIds(card, card.encounter.sides[side].tokenIds), card.marked[side]);
}

/** Ruling: the sides are the creatures in contact, which is each end's whole group. */
async function checkSurprise(card: Card, { index }: Press): Promise<void> {
  const entry = card.kind === "contact" && card.entries[index];
  if (!entry || entry.checked) return;
  const scene = sceneOfCard(card);
  const { map, creatures } = snapshotOf(scene);
  const scout = creatures.find(({ id }) => id === entry.partyId);
  const foes = creatures.filter(({ id }) => entry.foeIds.includes(id));
  if (!scout || foes.length === 0) throw new Refusal("Error.TokensGone");
  entry.checked = true;
  await publish(await encounterCard("check", checkSetting(scene, { party: groupOf(map, scout, creatures), foes })));
}

async function attendGroup(card: Card, { index, value }: Press): Promise<void> {
  const { entry, tokenIds } = groupAt(card, index)!;
  entry.attention = requireChoice("attention", value, ATTENTIONS);
  await attend(sceneOfCard(card), presentIds(card, tokenIds), entry.attention);
}

async function joinCombat(card: Card, { index }: Press): Promise<void> {
  const combatId = "combatId" in card ? card.combatId : null;
  await joinCombatHidden(sceneOfCard(card), presentIds(card, groupAt(card, index)!.tokenIds), combatId);
}

async function takeBackAlert(card: Card, { index }: Press): Promise<void> {
  const alerting = card.kind === "contact" ? card.entries[index] : noiseOf(card);
  await undoAlert(sceneOfCard(card), alerting?.alertedIds.splice(0) ?? []);
}

/** `canvas.ping` would show the place to every player. */
function ping(card: Card, { index }: Press): void {
  const scene = sceneOfCard(card);
  requireViewed(scene);
  const { x, y } = groupAt(card, index)!.spot;
  void canvas!.animatePan({ x, y });
  void canvas!.controls!.drawPing({ x, y }, { style: "pulse", user: game.user });
}

/** Each changes the copy of the card that it is given. */
const HANDLERS: Record<CardAction, (card: Card, press: Press) => Promise<void> | void> = {
  reroll,
  overrule,
  share,
  markSurprised,
  checkSurprise,
  ping,
  attend: attendGroup,
  joinCombat,
  undoAlert: takeBackAlert,
};

/** Does what a card's button says, for a GM. */
export async function pressCardButton(message: ChatMessage, action: string, press: Press): Promise<void> {
  requireGm();
  const name = requireChoice("action", action, Object.keys(HANDLERS) as CardAction[]);
  await inTurn(async () => {
    const stored = cardOf(message);
    if (!stored) throw new Refusal("Error.UnreadableCard");
    const card = structuredClone(stored);
    await HANDLERS[name](card, press);
    if (name === "reroll" || name === "overrule") await republish({ message, card });
    else if (JSON.stringify(card) !== JSON.stringify(stored)) await updateCard({ message, card });
  });
}
