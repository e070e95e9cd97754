import { matchChoice } from "../../engine/rules/arguments";
import { regionTab } from "../../foundry/generation";
import { readRules, terrainOf } from "../../foundry/house-rules";
import { counted, t } from "../../foundry/language";
import { flagsOf } from "../../foundry/stored";
import { WANDERING_CHOICES, wanderingChoice } from "../turn/wandering";
import { addFields, type ConfigField } from "./config-fields";
import { optionsWithAutomatic } from "./override-field";

const LIGHTS = ["lit", "dark"] as const;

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
  const broken = { ...checkbox(document, "broken", "Broken"), excludes: "soundproof" };
  const soundproof = { ...checkbox(document, "soundproof", "SoundproofWall"), excludes: "broken" };
  // A wall stored as both lets noise through, so it opens as broken alone.
  if (broken.checked) soundproof.checked = false;
  await addFields(root, { tab: null, fields: [broken, soundproof] });
}

/** Overwhelming noise and soundproof, on a region's sheet. */
export async function addRegionFields({ document }: Sheet<RegionDocument>, root: HTMLElement): Promise<void> {
  if (!game.user.isGM) return;
  const fields = [
    checkbox(document, "overwhelming", "Overwhelming"),
    checkbox(document, "soundproof", "SoundproofRegion"),
  ];
  await addFields(root, { tab: regionTab(), fields });
}

function wanderingField(
  scene: Scene,
  flag: keyof typeof WANDERING_CHOICES,
  labelOf: (count: number) => string,
): ConfigField {
  const options = optionsWithAutomatic(
    WANDERING_CHOICES[flag].map((count) => [String(count), labelOf(count)]),
    wanderingChoice(scene, flag),
  );
  return { flag, label: t(`Map.${flag}.Label`), hint: t(`Map.${flag}.Hint`), options };
}

/** Terrain, light, wandering monsters, overwhelming noise and the off switch, on a scene's sheet. */
export async function addSceneFields({ document }: Sheet<Scene>, root: HTMLElement): Promise<void> {
  if (!game.user.isGM) return;
  const rules = readRules();
  const current = terrainOf(document, rules);
  const options = rules.terrains.map(({ id, name, multiplier }) => ({
    value: id,
    label: t("Options.Terrain", { name, multiplier }),
    selected: id === current.id,
  }));
  const lightOptions = optionsWithAutomatic(
    LIGHTS.map((light) => [light, t(`Map.Light.${light}`)]),
    matchChoice(flagsOf(document).light, LIGHTS),
  );
  const fields = [
    { flag: "terrain", label: t("Map.Terrain.Label"), hint: t("Map.Terrain.Hint"), options },
    { flag: "light", label: t("Map.Light.Label"), hint: t("Map.Light.Hint"), options: lightOptions },
    wanderingField(document, "wanderingChance", (count) =>
      t(count ? "Map.wanderingChance.Choice" : "Map.wanderingChance.Off", { count }),
    ),
    wanderingField(document, "wanderingTurns", (count) => counted("Map.wanderingTurns.Choice", count)),
    checkbox(document, "overwhelming", "Overwhelming"),
    checkbox(document, "off", "Off"),
  ];
  await addFields(root, { tab: "basics", fields });
}
