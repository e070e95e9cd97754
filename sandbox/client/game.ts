import type { Combat } from "../documents/combat";
import type { User } from "../documents/user";
import { Collection } from "./collection";
import { collections, currentUser } from "./collections";
import { Hooks } from "./hooks";
import { i18n, text } from "./i18n";
import { keybindings } from "./keybindings";
import { request, session } from "./session";
import { settings } from "./settings";
import { strict } from "./strict";

const time = {
  get worldTime(): number {
    return settings.get("core", "time") as number;
  },

  async advance(seconds: number): Promise<number> {
    return (await settings.set("core", "time", time.worldTime + seconds)) as number;
  },
};

/** The collections are added just before `setup`, and `dice3d` at `ready`. Until then they read as undefined. */
export const game = strict(
  {
    ready: false,
    paused: false,
    i18n,
    settings,
    keybindings,
    modules: new Collection<{ id: string; title: string }>(),
    clipboard: strict({ copyPlainText: (text: string) => navigator.clipboard.writeText(text) }, "game.clipboard"),
    time: strict(time, "game.time"),

    get release(): object {
      return strict(
        { generation: session.world.generation, version: `${session.world.generation}.stand-in` },
        "game.release",
      );
    },

    get system(): object {
      return strict({ id: session.world.system, version: "stand-in" }, "game.system");
    },

    get userId(): string {
      return session.userId;
    },

    get user(): User | null {
      return "users" in game ? currentUser() : null;
    },

    get combat(): Combat | null {
      return collections.combats.viewed;
    },

    /** Changes this client only, unless a GM broadcasts it. */
    togglePause(paused: boolean = !game.paused, { broadcast = false } = {}): boolean {
      game.paused = paused;
      if (broadcast && currentUser().isGM) void request({ kind: "pause", paused });
      Hooks.callAll("pauseGame", paused, { broadcast, userId: session.userId });
      return paused;
    },
  },
  "game",
  ["dice3d", ...Object.keys(collections)],
);

/** What game systems register at `init`. */
export function registerSystemSettings(): void {
  if (session.world.system !== "dnd5e") return;
  const choices = { modern: text("Settings.ModernRules"), legacy: text("Settings.LegacyRules") };
  const listed = { name: text("Settings.RulesVersion"), scope: "world", config: true } as const;
  settings.register("dnd5e", "rulesVersion", { ...listed, type: String, choices, default: "modern" });
}

export function registerCoreSettings(): void {
  const rescale = (): void => collections.scenes.forEach((scene) => scene.prepare());
  settings.register("core", "gridDiagonals", { scope: "world", type: Number, default: 0, onChange: rescale });
  settings.register("core", "noCanvas", { type: Boolean, default: !session.hasCanvas });
  settings.register("core", "rollMode", { default: session.world.generation >= 14 ? null : "publicroll" });
  if (session.world.generation >= 14) settings.register("core", "messageMode", { default: "public" });

  const onChange = (): void => {
    const previous = lastTime;
    lastTime = time.worldTime;
    Hooks.callAll("updateWorldTime", lastTime, lastTime - previous, {});
  };
  settings.register("core", "time", { scope: "world", type: Number, default: 0, onChange });
  let lastTime = time.worldTime;
}
