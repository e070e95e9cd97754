import { MODULE_ID } from "./stored";

const TEMPLATES = [
  "card",
  "shared-line",
  "tracker-buttons",
  "token-hud",
  "config-fields",
  "encounter-options",
  "make-noise",
  "house-rules",
  "panel",
  "check",
  "check-whisper",
] as const;
export type Template = (typeof TEMPLATES)[number];

/** Where Foundry finds a template. */
function templatePath(name: Template): string {
  return `modules/${MODULE_ID}/templates/${name}.hbs`;
}

/** Fetches the templates ahead of the first click. */
export async function preloadTemplates(): Promise<void> {
  await foundry.applications.handlebars.loadTemplates(TEMPLATES.map(templatePath));
}

/** Fills a template. Handlebars escapes every value. */
export function render(name: Template, context: object): Promise<string> {
  return foundry.applications.handlebars.renderTemplate(templatePath(name), context as Record<string, unknown>);
}
