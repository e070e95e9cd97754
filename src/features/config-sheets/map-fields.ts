import { regionTab } from "../../foundry/generation";
import { readRules, terrainOf } from "../../foundry/house-rules";
import { t } from "../../foundry/language";
import { flagsOf } from "../../foundry/stored";
import { addFields, type ConfigField } from "./config-fields";

type Sheet<Document> = { document: Document };

function checkbox(
  document: { flags: unknown },
  flag: string,
  key: "Broken" | "SoundproofWall" | "SoundproofRegion" | "Overwhelming" | "Off",
): ConfigField {
  return { flag, label: t(`Map.${key}.Label`), hint: t(`Map.${key}.Hint`), checked: flagsOf(document)[flag] === true };
}

/** Broken and soundproof, on a wall's sheet. */
export async function addWallFields({ document }: Sheet<WallDocument>, root: HTMLElement): Promise<void> {
  if (!game.user.isGM) return;
  await addFields(root, null, [
    checkbox(document, "broken", "Broken"),
    checkbox(document, "soundproof", "SoundproofWall"),
  ]);
}

/** Overwhelming noise and soundproof, on a region's sheet. */
export async function addRegionFields({ document }: Sheet<RegionDocument>, root: HTMLElement): Promise<void> {
  if (!game.user.isGM) return;
  await addFields(root, regionTab(), [
    checkbox(document, "overwhelming", "Overwhelming"),
    checkbox(document, "soundproof", "SoundproofRegion"),
  ]);
}

/** Terrain, overwhelming noise and the off switch, on a scene's sheet. */
export async function addSceneFields({ document }: Sheet<Scene>, root: HTMLElement): Promise<void> {
  if (!game.user.isGM) return;
  const rules = readRules();
  const current = terrainOf(document, rules);
  const options = rules.terrains.map(({ id, name, multiplier }) => ({
    value: id,
    label: t("Options.Terrain", { name, multiplier }),
    selected: id === current.id,
  }));
  await addFields(root, "basics", [
    { flag: "terrain", label: t("Map.Terrain.Label"), hint: t("Map.Terrain.Hint"), options },
    checkbox(document, "overwhelming", "Overwhelming"),
    checkbox(document, "off", "Off"),
  ]);
}
