import { currentScene } from "../foundry/combats";
import { inTurn } from "../foundry/queue";
import { isReferee } from "../foundry/referee";
import { remindOfArrivals } from "./arrivals/reminders";
import { forgetDeletedDocuments, passTime } from "./attention/upkeep";
import { adoptNews } from "./cards/delivery";
import { catchUpOnRounds } from "./combat/rounds";
import { clearDueMarks } from "./marks/marks";
import { importFormat1 } from "./migration/knowledge";
import { rollSneaks } from "./sneak/sneak";

/** Hooks are never replayed, so a tab that takes over does what nobody was there to do, and nothing else. */
export async function catchUp(): Promise<void> {
  if (!isReferee()) return;
  const importing = importFormat1(game.scenes.contents, game.combats.contents);
  adoptNews();
  forgetDeletedDocuments();
  passTime(0);
  const reminding = inTurn(remindOfArrivals);
  const tokens = [...new Set([game.scenes.active, currentScene()])].flatMap((scene) => scene?.tokens.contents ?? []);
  await Promise.all([
    importing,
    reminding,
    inTurn(() => rollSneaks(tokens, "begun")),
    catchUpOnRounds(),
    clearDueMarks(),
  ]);
}
