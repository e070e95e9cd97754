import { remember } from "../engine/text/remember";
import { wordsOf } from "../engine/text/typed-text";

/** The three skills that the rules roll. */
export const SKILLS = ["moveSilently", "hide", "hearNoise"] as const;
export type Skill = (typeof SKILLS)[number];

/** The tags that change the dice. */
export type Tag = "alert" | "stealthy" | "noisy";

const NAMES: Record<Skill | Tag | "surprise", string[]> = {
  moveSilently: [
    "move silently",
    "move quietly",
    "moving silently",
    "sneak silently",
    "sneaking",
    "deplacement silencieux",
    "mouvement silencieux",
    "se deplacer silencieusement",
  ],
  hide: [
    "hide",
    "hiding",
    "hide in shadows",
    "hiding in shadows",
    "hiding in dungeons",
    "se cacher",
    "se cacher dans l ombre",
    "se cacher dans les ombres",
  ],
  hearNoise: [
    "hear noise",
    "hear noises",
    "hear sounds",
    "detect noise",
    "discern noise",
    "listen",
    "listening",
    "listening at doors",
    "listen at doors",
    "entendre les bruits",
    "ecouter",
    "ecouter aux portes",
    "perception des bruits",
    "detection des bruits",
  ],
  alert: ["alert", "alertness"],
  stealthy: ["stealthy"],
  noisy: ["noisy"],
  surprise: ["surprise"],
};

const MEANINGS = new Map(
  Object.entries(NAMES).flatMap(([meaning, names]) => names.map((name) => [name, meaning as keyof typeof NAMES])),
);

/** What an ability's whole name means, ignoring a note in brackets or a number: "Move silently (MS)". */
export const abilityByName = remember((name) => MEANINGS.get(wordsOf(name.replace(/\([^()]*\)/g, ""))));
