import { parseTypedNumber } from "../../engine/text/typed-text";
import { currentScene } from "../../foundry/combats";
import { inTurn } from "../../foundry/queue";
import { MODULE_ID, recordOf, type Stored } from "../../foundry/stored";
import { documentAt } from "../../foundry/uuids";
import { castInItemUpdate, castInMessage } from "../../systems/spell-casts";
import { hearSpell } from "./make-noise";

// Telling a cast from the other things that a system does with a spell.

/** How soon after moving its counter a system posts the spell. Both times are the caster's own computer's. */
const CAST_MESSAGE_MS = 3000;

/** The last spell counter that each user moved. */
const counterSteps = new Map<string, { caster: TokenDocument; atMs: number }>();

/** An actor's own token, else its only linked one where play is. Among several there is no telling which cast. */
function tokenOf(actor: unknown): TokenDocument | null {
  if (!(actor instanceof foundry.documents.Actor)) return null;
  if (actor.isToken) return actor.token;
  const tokensOn = (scene: Scene | null | undefined): TokenDocument[] =>
    scene?.tokens.filter(({ actorId }) => actorId === actor.id) ?? [];
  const tokens = [tokensOn(game.scenes.active), tokensOn(currentScene())].find(({ length }) => length > 0);
  return tokens?.length === 1 ? tokens[0]! : null;
}

/** The token that a chat message says has cast a spell aloud. */
function casterInMessage(message: ChatMessage): TokenDocument | null {
  const userId = message.author?.id ?? "";
  const step = counterSteps.get(userId);
  // The GM's client also writes Earshot's own cards.
  if (
    step &&
    !(MODULE_ID in message.flags) &&
    counterSteps.delete(userId) &&
    message.timestamp - step.atMs < CAST_MESSAGE_MS
  )
    return step.caster;

  const cast = castInMessage(game.system.id, message._source, { itemOfUuid: documentAt });
  if (!cast) return null;
  const { scene, token, actor } = message.speaker;
  const speaker = game.scenes.get(scene ?? "")?.tokens.get(token ?? "");
  const caster = tokenOf(documentAt(cast.actorUuid)) ?? speaker ?? tokenOf(game.actors.get(actor ?? ""));
  // A player can name anyone as the speaker.
  return caster && message.author && caster.testUserPermission(message.author, "OWNER") ? caster : null;
}

function countersIn(options: object): Stored {
  return recordOf(recordOf(options)[MODULE_ID]);
}

/** Sends a spell's counter along with an update, as only the sender still knows its old value. */
export function noteSpellCounter(item: Item, options: object): void {
  const system = item.system as object;
  if (!("cast" in system)) return;
  // eslint-disable-next-line no-restricted-globals -- It tells one click from two, and no ruling turns on it.
  const atMs = Date.now();
  // One set of options serves every item in a batch.
  Object.assign(options, { [MODULE_ID]: { ...countersIn(options), atMs, [item.id!]: parseTypedNumber(system.cast) } });
}

/** Notes a spell's counter moving as casting moves it. The message that follows tells that from an edit by hand. */
export function noteCounterStep(item: Item, changed: object, options: object, userId: string): void {
  const castBefore = parseTypedNumber(countersIn(options)[item.id!]);
  const caster = castInItemUpdate(game.system.id, { item, changed, castBefore }) && tokenOf(item.parent);
  if (caster) counterSteps.set(userId, { caster, atMs: Number(countersIn(options).atMs) });
}

/** Rules on a spell, if the message tells of one. */
export async function hearCast(message: ChatMessage): Promise<void> {
  const caster = casterInMessage(message);
  if (caster) await inTurn(() => hearSpell(caster));
}
