import type { Data, DocumentName, Generation, Source, World } from "./data";
import { completeSource } from "./schema";

/** A readable id of Foundry's length, the same in every run. */
export function idFor(name: string): string {
  return name
    .replace(/[^a-z0-9]/gi, "")
    .padEnd(16, "0")
    .slice(0, 16);
}

// The assistant's id sorts first, so only the role can make a full GM the active one.
const USERS = {
  gm: { name: "Gamemaster", role: 4, color: "#c9593f" },
  gm2: { name: "Second GM", role: 4, color: "#b5812b" },
  assistant: { name: "Assistant GM", role: 3, color: "#7d62b5" },
  player1: { name: "Player 1", role: 1, color: "#3f7fc9" },
  player2: { name: "Player 2", role: 1, color: "#3f9c6b" },
  player3: { name: "Player 3", role: 1, color: "#b9518f" },
  player4: { name: "Player 4", role: 1, color: "#3a9aa3" },
};

export type Seat = keyof typeof USERS;

/** The ownership of an actor that this player runs. */
export function ownedBy(seat: Seat): Record<string, number> {
  return { default: 0, [idFor(seat)]: 3 };
}

export type WorldData = Partial<Pick<World, "generation" | "system" | "paused">> &
  Partial<Record<"users" | "actors" | "scenes" | "combats" | "messages" | "settings", Data[]>>;

/** A whole world from partial data, or from a saved world of either generation. */
export function createWorld(data: WorldData): World {
  const generation: Generation = data.generation ?? 13;
  const complete = (type: DocumentName, list: Data[] = []): Source[] =>
    list.map((entry) => completeSource(type, entry, generation));
  const actors = complete("Actor", data.actors);
  const scenes = complete("Scene", data.scenes);
  if (scenes[0] && data.scenes!.every((scene) => scene.active === undefined)) scenes[0].active = true;
  const seats = Object.entries(USERS).map(([seat, user]) => {
    const character = actors.find((actor) => (actor.ownership as Data)[idFor(seat)] === 3);
    return { ...user, _id: idFor(seat), character: character?._id ?? null };
  });
  return {
    generation,
    system: data.system ?? "ose",
    paused: data.paused ?? false,
    users: complete("User", data.users ?? seats),
    actors,
    scenes,
    combats: complete("Combat", data.combats),
    messages: complete("ChatMessage", data.messages),
    settings: complete("Setting", data.settings),
  };
}
