import { currentUser } from "../client/collections";
import { i18n, text } from "../client/i18n";
import { type MenuConfig, type SettingConfig, settings } from "../client/settings";
import { fieldFor, formFooter, formGroup } from "./document-sheet";
import { el, icon } from "./dom";
import type { FormDataExtended } from "./form-data";
import { PartsApplication } from "./parts";

function menuRow({ namespace, key, name = key, hint, label, icon: glyph, type }: MenuConfig): HTMLElement {
  const click = (): unknown => new type().render({ force: true });
  const open = el(
    "button",
    { type: "button", "data-key": `${namespace}.${key}`, click },
    glyph && icon(glyph),
    i18n.localize(label),
  );
  return formGroup(i18n.localize(name), open, hint && i18n.localize(hint));
}

function settingRow({ namespace, key, name = key, hint, choices, range }: SettingConfig): HTMLElement {
  const id = `${namespace}.${key}`;
  const options =
    choices && Object.entries(choices).map(([value, label]): [string, string] => [value, i18n.localize(label)]);
  const field = Object.assign(fieldFor(`settings-config-${id}`, id, settings.get(namespace, key), options), range);
  return formGroup(i18n.localize(name), field, hint && i18n.localize(hint));
}

async function save(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended): Promise<void> {
  for (const [id, value] of Object.entries(object)) {
    const { namespace, key } = settings.settings.get(id)!;
    if (settings.get(namespace, key) !== value) await settings.set(namespace, key, value);
  }
}

export class SettingsConfig extends PartsApplication {
  static override DEFAULT_OPTIONS = {
    id: "settings-config",
    tag: "form",
    window: { title: text("Settings.Title"), icon: "fa-solid fa-gears", contentClasses: ["standard-form"] },
    position: { width: 600 },
    form: { handler: save, closeOnSubmit: true },
  };

  protected get parts(): Record<string, () => HTMLElement> {
    const { isGM } = currentUser();
    const rows = (): HTMLElement[] => [
      ...[...settings.menus.values()].filter(({ restricted }) => isGM || !restricted).map(menuRow),
      ...[...settings.settings.values()]
        .filter(({ config, scope }) => config && (isGM || scope !== "world"))
        .map(settingRow),
    ];
    return { main: () => el("div", { class: "standard-form scrollable" }, ...rows()), footer: formFooter };
  }
}
