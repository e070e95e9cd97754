import { recentCards } from "../cards/messages";
import { currentScene } from "../foundry/combats";
import { liveContacts } from "../foundry/ledger";
import { snapshotOf } from "../foundry/snapshot";
import { isSwitchedOn } from "../foundry/settings";
import { MODULE_ID, recordOf, type Stored } from "../foundry/stored";
import { documentAt } from "../foundry/uuids";
import { RECENT_MS } from "../engine/perception/contact";
import { suffers } from "../engine/perception/creature";
import { castInItemUpdate, castInMessage } from "../systems/spell-casts";
import { parseTypedNumber } from "../engine/text/typed-text";
import { isOverheard } from "./footsteps";
import { publishNoise, soundOut } from "./noise";

/** How soon after moving its counter a system posts the spell. */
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
export function casterInMessage(message: ChatMessage): TokenDocument | null {
  const userId = message.author?.id ?? "";
  const step = counterSteps.get(userId);
  // The GM's client also writes Earshot's own cards.
  if (step && !(MODULE_ID in message.flags) && counterSteps.delete(userId) && Date.now() - step.atMs < CAST_MESSAGE_MS)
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
  // One set of options serves every item in a batch.
  Object.assign(options, { [MODULE_ID]: { ...countersIn(options), [item.id!]: parseTypedNumber(system.cast) } });
}

/** Notes a spell's counter moving as casting moves it. The message that follows tells that from an edit by hand. */
export function noteCounterStep(item: Item, changed: object, options: object, userId: string): void {
  const castBefore = parseTypedNumber(countersIn(options)[item.id!]);
  const caster = castInItemUpdate(game.system.id, { item, changed, castBefore }) && tokenOf(item.parent);
  if (caster) counterSteps.set(userId, { caster, atMs: Date.now() });
}

/** Reports a spell only if it reaches ears on the other side that are new to the caster's. */
export async function hearSpell(token: TokenDocument): Promise<void> {
  const scene = token.parent!;
  if (!isSwitchedOn("reportMoves") || !isOverheard(token)) return;
  const caster = snapshotOf(scene).creatures.find(({ id }) => id === token.id);
  if (!caster || suffers(caster, "silenced")) return;

  const { noise } = soundOut({ from: token, noise: "spell" });
  const contacts = liveContacts(scene).filter(({ noticer }) => noticer !== caster.side);
  if (caster.side === "foes" && contacts.some(({ foeIds }) => foeIds.includes(caster.id))) return;
  const toldIds = new Set([
    ...contacts.flatMap(({ foeIds }) => foeIds),
    ...recentCards("noise")
      .filter(
        ({ card }) => card.sceneId === scene.id && card.noise.preset === "spell" && Date.now() - card.atMs < RECENT_MS,
      )
      .flatMap(({ card }) => card.noise.groups.flatMap(({ tokenIds }) => tokenIds)),
  ]);
  const isNews = noise.groups.some(
    ({ side, tokenIds }) => side !== caster.side && !tokenIds.some((id) => toldIds.has(id)),
  );
  if (isNews) await publishNoise(scene, noise, caster.name);
}
