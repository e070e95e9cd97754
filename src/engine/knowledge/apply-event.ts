import { enableArrayMethods, Immer } from "immer";
import { alertUndone, gmSaid, sleepersWoken } from "./attention";
import { clockMoved } from "./clock";
import { combatChecked, combatEnded, fightHeard, roundBegan } from "./combats";
import { contactOverruled } from "./contacts";
import { doorForced, doorOpened, doorRuled, doorShut } from "./doors";
import { documentsDeleted, imported, sceneReset } from "./housekeeping";
import { arrived, setOut } from "./investigations";
import { marked, markedTokenCopied, unmarked } from "./marks";
import { moved } from "./moves";
import { newsTold } from "./news";
import { listened, listenRuled, noiseMade } from "./noises";
import { sneaksRolled, sneaksRuled } from "./sneaks";
import { encounterRolled, encounterRuled, standingRollDropped, tokenCreated } from "./standing-roll";
import type { Knowledge, Occasion } from "./state";
import { turnTaken } from "./turns";

/** Everything that can happen. Each handler changes a draft of the state. */
const HANDLERS = {
  alertUndone,
  arrived,
  clockMoved,
  combatChecked,
  combatEnded,
  contactOverruled,
  documentsDeleted,
  doorForced,
  doorOpened,
  doorRuled,
  doorShut,
  encounterRolled,
  encounterRuled,
  fightHeard,
  gmSaid,
  listened,
  listenRuled,
  marked,
  markedTokenCopied,
  moved,
  newsTold,
  noiseMade,
  roundBegan,
  imported,
  sceneReset,
  setOut,
  sleepersWoken,
  sneaksRolled,
  sneaksRuled,
  standingRollDropped,
  tokenCreated,
  turnTaken,
  unmarked,
};

type Handlers = typeof HANDLERS;
export type EventType = keyof Handlers;

/** What an event of this type has to say. It is plain data, with any dice already rolled. */
export type EventFacts<Type extends EventType> = Parameters<Handlers[Type]>[1];

export interface GameEvent<Type extends EventType = EventType> extends Occasion {
  type: Type;
  facts: EventFacts<Type>;
}

// Reading an item of a draft costs a proxy, and a long evening leaves hundreds. With this, `filter`, `find` and `some`
// make proxies only of what they return. Their tests are given the earlier state's own items, and must not change them.
enableArrayMethods();

// Freezing would reach the callers' own objects, which events carry.
const { produce } = new Immer({ autoFreeze: false });

/** The state after an event. It is the very same object if the event changed nothing. */
export function applyEvent(knowledge: Knowledge, event: GameEvent): Knowledge {
  const handle = HANDLERS[event.type] as (draft: Knowledge, facts: unknown, occasion: Occasion) => void;
  // A copy, so that an event can be applied again to another state.
  const facts: unknown = JSON.parse(JSON.stringify(event.facts));
  return produce(knowledge, (draft) => void handle(draft, facts, event));
}
