import { currentScene, runningCombats, scenesOf } from "../foundry/combats";
import { inTurn } from "../foundry/queue";
import { isReferee } from "../foundry/referee";
import { flagsOf, recordOf } from "../foundry/stored";
import { lapseWarnings } from "./attention";
import { checkCombatStart } from "./combat-start";
import { dropRepeats } from "./drop-repeats";
import { hearFight } from "./fight-noise";
import { detectNoise } from "./listen";
import { rollMissingSneaks } from "./sneak";
import { casterInMessage, hearSpell } from "./spell-noise";
import { clearCombatMarks, clearStaleMarks } from "./surprised";

// What the referee's tab does by itself when the world changes.

/** Foundry's `combatStart` fires on one client, before the update, and not at all for Next Round; the round itself is the signal. */
export async function onRoundChange(combat: Combat): Promise<void> {
  const { round } = combat;
  await inTurn(async () => {
    if (round === 1) await checkCombatStart(combat);
    if (round > 1) await clearCombatMarks(combat);
    await hearFight(combat);
  });
}

/** Forewarning and marks end with their combat. */
export async function onCombatEnd(combat: Combat): Promise<void> {
  if (combat.round < 1) return;
  await inTurn(async () => {
    await clearCombatMarks(combat);
    await lapseWarnings(combat);
  });
}

/** An open door may carry a fight to new ears. */
export async function onDoorOpened(scene: Scene): Promise<void> {
  const fights = runningCombats().filter((combat) => scenesOf(combat).includes(scene));
  await Promise.all(fights.map((combat) => inTurn(() => hearFight(combat))));
}

/** Answers a change of gait, or a player's request to listen. */
export async function onTokenFlagsChange(token: TokenDocument, changed: object): Promise<void> {
  const { gait, gaitId, listen } = flagsOf(changed);
  if (gait !== undefined || gaitId !== undefined) await inTurn(() => rollMissingSneaks(token.parent!));
  if (recordOf(listen).id === undefined) return;
  const atDoor = recordOf(flagsOf(token).listen).atDoor !== false;
  await inTurn(() => detectNoise(token, atDoor));
}

/** Reports a spell, if the message tells of one, and weeds out what a card of Earshot's repeats. */
export async function onMessage(message: ChatMessage): Promise<void> {
  const caster = casterInMessage(message);
  if (caster) await inTurn(() => hearSpell(caster));
  if (flagsOf(message).card) await inTurn(dropRepeats);
}

/** Marks made outside a combat wear off as time passes. */
export async function onTimePassing(): Promise<void> {
  await inTurn(() => Promise.all(game.scenes.map(clearStaleMarks)));
}

/** Hooks are never replayed, so a tab that takes over does what nobody was there to do. */
export async function catchUp(): Promise<void> {
  if (!isReferee()) return;
  await Promise.all([
    ...[game.scenes.active, currentScene()].map((scene) => scene && inTurn(() => rollMissingSneaks(scene))),
    ...runningCombats().map(onRoundChange),
    inTurn(dropRepeats),
  ]);
}
