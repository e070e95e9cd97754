import { matchChoice } from "../../engine/rules/arguments";
import { t } from "../../foundry/language";
import { readProfile, type Profile } from "../../foundry/members";
import { ALLEGIANCES, OVERRIDE_FLAGS, overrideLayers, type OverrideLayer } from "../../foundry/token-flags";
import { USUAL_DARK_VISION_FEET } from "../../systems/class-and-race";
import { OVERRIDE_FIELDS } from "../../systems/overrides";
import { addFields, type ConfigField } from "./config-fields";
import { optionsWithAutomatic, overrideField } from "./override-field";
import { originText, sheetNotes, valueText } from "./value-text";

/** What a placed token and a prototype have in common. */
interface TokenSettings {
  disposition: number;
  sight?: { range?: number | null };
}

function sideField({ allegiance, allegianceFrom }: Profile, { kind, values }: OverrideLayer): ConfigField {
  return {
    flag: `${OVERRIDE_FLAGS[kind]}.side`,
    label: t("Field.side"),
    hint: t("Origin.Plain", {
      value: t(`Allegiance.${allegiance}`),
      origin: t(allegianceFrom === "default" ? "Origin.Disposition" : `Origin.${allegianceFrom}`),
    }),
    options: optionsWithAutomatic(
      ALLEGIANCES.map((each) => [each, t(`Allegiance.${each}`)]),
      matchChoice(values.side, ALLEGIANCES),
    ),
  };
}

/** An override comes first, then the token's own vision range, then the sheet, and then the side. */
function darkVisionText({ sheet, allegiance }: Profile, token: TokenSettings): string {
  const origin = sheet.origins.darkVisionFeet;
  const isOverridden = origin.kind === "token" || origin.kind === "actor";
  if (!isOverridden && (token.sight?.range ?? 0) > 0) return t("Origin.VisionRange");
  const usualFeet = allegiance === "foes" ? USUAL_DARK_VISION_FEET : 0;
  const darkVisionFeet = origin.kind === "default" ? usualFeet : sheet.darkVisionFeet;
  return originText(valueText("darkVisionFeet", { ...sheet, darkVisionFeet }), origin);
}

/** The last of the layers is the one that the form edits. */
async function addOverrideFields(
  root: HTMLElement,
  actor: Actor | null,
  token: TokenSettings,
  layers: OverrideLayer[],
): Promise<void> {
  if (!game.user.isGM) return;
  const profile = readProfile(
    actor,
    token.disposition,
    layers,
    token instanceof foundry.documents.TokenDocument ? token : null,
  );
  const edited = layers.at(-1)!;
  const overrides = OVERRIDE_FIELDS.map((field) =>
    overrideField(
      field,
      profile.sheet,
      edited,
      field === "darkVisionFeet" ? darkVisionText(profile, token) : undefined,
    ),
  );
  const fields = [sideField(profile, edited), ...overrides];
  await addFields(root, { tab: "identity", fields, notes: sheetNotes(profile.sheet), compact: true });
}

/** Each value, where it came from, and a field to override it for this token. */
export async function addTokenFields({ document }: { document: TokenDocument }, root: HTMLElement): Promise<void> {
  await addOverrideFields(root, document.actor, document, overrideLayers(document.actor, document));
}

/** The same for an actor, on its prototype token's sheet. */
export async function addPrototypeFields(sheet: object, root: HTMLElement): Promise<void> {
  const { actor } = sheet as { actor: Actor };
  await addOverrideFields(root, actor, actor.prototypeToken, overrideLayers(actor, null).slice(0, 1));
}
