import type { Card, ContactCard, EncounterCard, SneakCard } from "../cards/card";
import { rulingOf } from "../cards/encounter-view";
import { rollDie } from "../foundry/dice";
import { Refusal } from "../foundry/failures";
import { now, readLedger, writeLedger } from "../foundry/ledger";
import { stintOf } from "../foundry/token-flags";
import { requireChoice } from "../engine/rules/arguments";
import { SIDES, type Side } from "../engine/rules/sides";
import type { SkillRoll } from "../engine/rules/stealth";
import { contactKey } from "../engine/perception/contact";
import { undoAlert } from "./attention";
import { rollEncounterDice } from "./encounter-card";
import { writeListening } from "./listen";
import { writeSneaks } from "./sneak";
import { writeSurprised } from "./surprised";

/** Which part of a card a button is about. */
export interface Press {
  index: number;
  value: string;
}

/** The scene that a card is about. */
export function sceneOfCard({ sceneId }: Card): Scene {
  const scene = game.scenes.get(sceneId ?? "");
  if (!scene) throw new Refusal("Error.SceneGone");
  return scene;
}

/** Takes the status off a side that a changed ruling no longer surprises. */
async function unmarkTheReady(card: EncounterCard): Promise<void> {
  const { surprised } = rulingOf(card);
  const scene = game.scenes.get(card.sceneId ?? "");
  for (const side of SIDES.filter((each) => card.marked[each] && !surprised[each])) {
    card.marked[side] = false;
    if (scene) await writeSurprised(scene, card.encounter.sides[side].tokenIds, false);
  }
}

function turnSide(card: EncounterCard, side: Side): void {
  card.overrules[side] = card.overrules[side] === null ? !rulingOf(card).surprised[side] : null;
}

async function turnContact(card: ContactCard, index: number): Promise<void> {
  const scene = sceneOfCard(card);
  const entry = card.entries[index]!;
  entry.dismissed = !entry.dismissed;
  const contacts = readLedger(scene).contacts.filter((contact) => contactKey(contact) === entry.key);
  await writeLedger(scene, {
    contacts: contacts.map((contact) => ({ ...contact, dismissed: entry.dismissed, last: now() })),
  });
  await undoAlert(scene, entry.alertedIds.splice(0));
}

async function changeSneak(
  card: SneakCard,
  { index, value }: Press,
  change: (skill: SkillRoll) => Promise<void> | void,
): Promise<void> {
  const scene = sceneOfCard(card);
  const entry = card.entries[index]!;
  if (stintOf(scene.tokens.get(entry.tokenId) ?? null) !== entry.stint)
    throw new Refusal("Error.NotSneaking", { name: entry.name });
  await change(entry[requireChoice("skill", value, ["moveSilently", "hide"] as const)]!);
  await writeSneaks(scene, [entry]);
}

async function changeSkill(
  card: Card,
  press: Press,
  change: (skill: SkillRoll) => Promise<void> | void,
): Promise<void> {
  if (card.kind === "sneak") await changeSneak(card, press, change);
  if (card.kind !== "listen") return;
  const scene = sceneOfCard(card);
  await change(card.skill);
  await writeListening(scene, card);
}

/** Rolls a card's dice again, over the same facts. */
export async function reroll(card: Card, press: Press): Promise<void> {
  if (card.kind !== "encounter") {
    return changeSkill(
      card,
      press,
      async (skill) => void Object.assign(skill, { roll: await rollDie(100), overruled: false }),
    );
  }
  card.dice = await rollEncounterDice(card.encounter.procedure);
  card.overrules = { party: null, foes: null };
  await unmarkTheReady(card);
}

/** Turns a result round with the same dice; a second press turns it back. */
export async function overrule(card: Card, press: Press): Promise<void> {
  if (card.kind === "contact") return turnContact(card, press.index);
  if (card.kind !== "encounter") return changeSkill(card, press, (skill) => void (skill.overruled = !skill.overruled));
  turnSide(card, requireChoice("side", press.value, SIDES));
  await unmarkTheReady(card);
}
