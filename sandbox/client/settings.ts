import { createDocuments } from "../documents/database";
import type { Setting } from "../documents/user";
import type { Data } from "../world/data";
import { collections } from "./collections";
import { session } from "./session";
import { lacks, strict } from "./strict";

interface Listed {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
}

export interface SettingConfig extends Listed {
  scope: "world" | "client" | "user";
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  default?: unknown;
  onChange?(value: unknown): void;
}

export interface MenuConfig extends Listed {
  label: string;
  icon?: string;
  restricted?: boolean;
  type: new () => { render(options: { force: true }): Promise<unknown> };
}

function configOf(id: string): SettingConfig {
  const config = settings.settings.get(id);
  if (!config) throw new Error(`"${id}" is not a registered game setting`);
  return config;
}

function documentOf(id: string): Setting | undefined {
  const user = configOf(id).scope === "user" ? session.userId : null;
  return collections.settings.find((setting) => setting.key === id && setting.user === user);
}

function browserStorage(): Data {
  return (session.hub.browserStorage[session.userId] ??= {});
}

function read(id: string): unknown {
  const { scope, type, default: initial = null } = configOf(id);
  const json = browserStorage()[id] as string | undefined;
  const stored: unknown = scope === "client" ? json && JSON.parse(json) : documentOf(id)?.value;
  const value = stored === undefined ? initial : stored;
  const isCast = value !== null && (type === String || type === Number || type === Boolean);
  return isCast ? (type as (raw: unknown) => unknown)(value) : value;
}

export function settingChanged(id: string): void {
  settings.settings.get(id)?.onChange?.(read(id));
}

export const settings = strict(
  {
    settings: new Map<string, SettingConfig>(),
    menus: new Map<string, MenuConfig>(),

    get storage(): Map<"world", typeof collections.settings> {
      return new Map([["world", collections.settings]]);
    },

    register(namespace: string, key: string, config: Partial<SettingConfig>): void {
      const types: unknown[] = [undefined, String, Number, Boolean, Object, Array];
      if (!types.includes(config.type)) lacks(`the type of the setting ${namespace}.${key}`);
      settings.settings.set(`${namespace}.${key}`, { scope: "client", ...config, namespace, key });
    },

    registerMenu(namespace: string, key: string, config: MenuConfig): void {
      settings.menus.set(`${namespace}.${key}`, { ...config, namespace, key });
    },

    get(namespace: string, key: string): unknown {
      return read(`${namespace}.${key}`);
    },

    async set(namespace: string, key: string, value: unknown): Promise<unknown> {
      const id = `${namespace}.${key}`;
      const { scope, default: initial = null } = configOf(id);
      const json = JSON.stringify(value === undefined ? initial : value);
      if (scope === "client") {
        if (browserStorage()[id] === json) return value;
        browserStorage()[id] = json;
        settingChanged(id);
        return value;
      }
      if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
      const created = { key: id, value: json, user: scope === "user" ? session.userId : null };
      await (documentOf(id)?.update({ value: json }) ?? createDocuments("Setting", [created], null, {}));
      return value;
    },
  },
  "game.settings",
);
