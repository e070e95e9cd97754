import { describe, expect, test } from "vitest";
import { idFor, MONSTERS, ownedBy, PARTY, tokenFor } from "./harness";
import { pressOnCard, texts } from "./play";
import {
  advanceTime,
  AT_THE_DOOR,
  attentionOf,
  call,
  casesOf,
  crypt,
  giveStatus,
  hearers,
  ids,
  IN_EARSHOT,
  kinds,
  lastText,
  notices,
  openCrypt,
  put,
  room,
  space,
  token,
} from "./real-table-helpers";

const pile = { "item-piles": { data: { enabled: true, type: "pile" } } };
const character = (name, more = {}) => ({ _id: idFor(name), name, type: "character", ...more });
const monster = (name, more = {}) => ({
  ...MONSTERS.find((each) => each.name === "Orc"),
  _id: idFor(name),
  name,
  prototypeToken: { disposition: -1 },
  ...more,
});

/** Tamsin, a ranger, is alone with an orc and this other creature. */
function openWith(actor, placement = {}, options = {}) {
  const tokens = [token("Tamsin", 4, 5), token("Orc 1", 40, 30), tokenFor(actor, { ...space(5, 5), ...placement })];
  return openCrypt({ actors: [...PARTY, ...MONSTERS, actor], ...options }, { tokens });
}

async function rangerSurprisesOnThree(table) {
  await table.fixDice(6, 3);
  return (await call(table.gm, "checkSurprise", { tokens: ["Orc"] })).foesSurprised;
}

describe("who is not one of the party", () => {
  test("a henchman on a character sheet is, and spoils a ranger's surprise", async () => {
    expect(await rangerSurprisesOnThree(await openWith(character("Henchman"), { disposition: 0 }))).toBe(false);
  });

  test.for([
    ["a loot pile, by its actor", character("Loot", { flags: pile, ownership: { default: 3 } }), { disposition: 0 }],
    ["a loot pile, by its token", character("Loot"), { disposition: 0, flags: pile }],
    ["a hostile rival on a character sheet", character("Rival"), { disposition: -1 }],
    ["a secret one", character("Rival"), { disposition: -2 }],
    ["a hidden token left at the stairs", character("Copy"), { disposition: 1, hidden: true }],
    ["a friendly token with no actor", character("Marker"), { disposition: 1, actorId: null }],
  ])("%s", async ([, actor, placement]) => {
    expect(await rangerSurprisesOnThree(await openWith(actor, placement))).toBe(true);
  });

  test("a monster whose owner has been disabled", async () => {
    const table = await openWith(monster("Pet", { ownership: ownedBy("player1") }));
    expect(await rangerSurprisesOnThree(table)).toBe(false);
    await table.gm.run(async (id) => void (await game.users.get(id).update({ role: 0 })), idFor("player1"));
    expect(await rangerSurprisesOnThree(table)).toBe(true);
  });

  test("on a scene with no party, hostile characters are it", async () => {
    const hero = character("Hero");
    const tokens = [tokenFor(hero, { ...space(4, 5), disposition: -1 }), token("Orc 1", 9, 5)];
    const { gm } = await openCrypt({ actors: [hero, ...MONSTERS] }, { tokens });
    await gm.moveBy("Hero", { x: 3 });
    expect(await lastText(gm)).toMatch(/^Hero is spotted by Orc/);
  });

  test("a loot pile is on no side", async () => {
    const table = await openWith(character("Loot", { flags: pile }), { disposition: -1 });
    await table.gm.moveBy("Tamsin", { y: 1 });
    expect([await kinds(table), await hearers(table.gm, "Tamsin", "talk")]).toEqual([[], []]);
  });

  test("a hidden token left at the stairs notices nothing, until it is in a combat", async () => {
    const table = await openCrypt({}, { tokens: [token("Brannoc", 4, 5, { hidden: true }), token("Orc 1", 14, 5)] });
    await table.gm.moveBy("Orc", { x: -6 });
    expect([await kinds(table), (await call(table.gm, "whoHears", { from: "Orc" })).groups]).toEqual([[], []]);
    await table.gm.addToCombat("Brannoc");
    await table.gm.moveBy("Orc", { x: -1 });
    expect(await kinds(table)).toEqual(["contact"]);
  });
});

describe("peace", () => {
  test("a neutral horse makes no contact, whoever moves, and is listed after the foes", async () => {
    const table = await openWith(monster("Horse"), { disposition: 0 });
    await table.gm.moveBy(["Tamsin", "Horse"], { x: 30, y: 20 });
    expect(await kinds(table)).toEqual([]);
    expect((await hearers(table.gm, "Tamsin", "battle")).map(({ names, atPeace }) => [...names, atPeace])).toEqual([
      ["Orc", false],
      ["Horse", true],
    ]);
  });

  test("a hermit notices someone who sneaks", async () => {
    const table = await openWith(monster("Hermit"), { disposition: 0 });
    await table.fixDice(99);
    await call(table.gm, "setGait", "Tamsin", "sneak");
    await table.gm.moveBy("Tamsin", { y: 1 });
    expect(await lastText(table.gm)).toMatch(/^Tamsin is spotted by Hermit/);
  });

  test("one click on a card makes it with the whole group, and another ends it", async () => {
    const table = await openCrypt();
    const { gm } = table;
    await gm.move("Brannoc", IN_EARSHOT);
    await pressOnCard(gm, "At peace");
    await advanceTime(gm, 3600);
    await gm.move("Wren", space(21, 4));
    expect(await kinds(table)).toEqual(["contact"]);
    await pressOnCard(gm, "At peace");
    await gm.move("Wren", space(22, 4));
    expect(await kinds(table)).toEqual(["contact", "contact"]);
  });

  test("setAtPeace takes in the token's whole group, who are foes in a combat only if there are no others", async () => {
    const { gm } = await openCrypt();
    await call(gm, "setAtPeace", idFor("Gnoll 1"), true);
    await call(gm, "checkSurprise", { tokens: ids("Brannoc", "Gnoll 2", "Orc 1") });
    expect(await lastText(gm)).not.toContain("Gnoll");
    await gm.beginCombat("Brannoc", "Gnoll");
    expect(await lastText(gm)).toContain("Gnoll ×2");
  });
});

describe("what is heard", () => {
  async function listenAt(table, door = AT_THE_DOOR) {
    await put(table.gm, "Wren", door);
    await table.fixDice(1);
    return call(table.gm, "listen", "Wren");
  }
  const GHOULS_DOOR = space(7, 25);
  const withoutOrcs = { tokens: crypt().tokens.filter(({ name }) => name !== "Orc") };

  test("undead at rest make no noise, and a Listen does not cancel their ambush", async () => {
    const table = await openCrypt({}, withoutOrcs);
    expect((await listenAt(table, GHOULS_DOOR)).line).toBe("Wren hears nothing.");
    expect((await casesOf(table.gm, "Wren", "Ghoul")).party).toBe("rolls");
  });

  test("the GM's words for what they are doing reach the line to share", async () => {
    const table = await openCrypt({}, withoutOrcs);
    await call(table.gm, "setActivity", "Ghoul", "  gnawing bones ", "Normal");
    expect((await listenAt(table, GHOULS_DOOR)).line).toBe("Wren hears gnawing bones to the east, about 20 ft away.");
    await call(table.gm, "setActivity", "Ghoul", "");
    expect((await listenAt(table, GHOULS_DOOR)).line).toBe("Wren hears nothing.");
  });

  test("the party hears that without a roll on coming within range", async () => {
    const table = await openCrypt({}, withoutOrcs);
    const player = await table.join("player2");
    await call(table.gm, "setActivity", "Ghoul", "gnawing bones");
    await player.move("Wren", space(5, 25));
    await pressOnCard(table.gm, "Share");
    expect(await texts(player)).toEqual([
      expect.stringMatching(/^Wren hears gnawing bones to the south-east, about 30 ft away/),
    ]);
  });

  test("when two of twelve hear a fight, all twelve know", async () => {
    const line = Array.from({ length: 12 }, (_, at) => token(`Gnoll ${at}x`, 21 + at, 5));
    const table = await openCrypt({}, { walls: [], tokens: [token("Brannoc", 4, 5), token("Orc 1", 5, 5), ...line] });
    await table.gm.beginCombat("Brannoc", "Orc");
    expect(await lastText(table.gm)).toMatch(/Heard by Gnoll ×12.*It reaches 2 of the 12.*put 12 on alert/);
    expect(await attentionOf(table.gm, idFor("Gnoll 11x"))).toBe("alert");
  });

  test.for([
    ["footsteps", (gm) => gm.move("Brannoc", AT_THE_DOOR)],
    ["a noise", (gm) => call(gm, "makeNoise", { from: { x: 2150, y: 450 }, noise: "glass" })],
  ])("sleepers who hear %s get a Wake button, and are not said to be alert", async ([, happen]) => {
    const { gm } = await openCrypt();
    const sleeperCount = () =>
      gm.read(() => standIn.tokens(["Gnoll"]).filter((each) => each.hasStatusEffect("sleep")).length);
    await giveStatus(gm, "Gnoll", "sleep");
    await happen(gm);
    expect(await lastText(gm)).toContain("would wake");
    expect(await lastText(gm)).not.toMatch(/on alert|Now alert/);
    expect(await sleeperCount()).toBe(2);
    await pressOnCard(gm, "Wake");
    expect([await sleeperCount(), await attentionOf(gm, "Gnoll")]).toEqual([0, "alert"]);
  });

  test("a deaf listener's card says that he is deaf", async () => {
    const table = await openCrypt();
    await giveStatus(table.gm, "Wren", "deaf");
    expect((await listenAt(table)).line).toBe("Wren hears nothing.");
    expect(await lastText(table.gm)).toMatch(/^Wren is deaf/);
  });

  test("a retry at a door is marked, for a turn", async () => {
    const table = await openCrypt();
    expect([(await listenAt(table)).retry, (await listenAt(table)).retry]).toEqual([false, true]);
    expect(await lastText(table.gm)).toContain("A retry at this door");
    await advanceTime(table.gm, 600);
    expect((await listenAt(table)).retry).toBe(false);
  });

  test("a noise on the listener's own square has no direction", async () => {
    const { gm } = await openCrypt();
    await call(gm, "makeNoise", { from: { x: 440, y: 560 } });
    expect(await lastText(gm)).toContain("You hear talk right here.");
  });
});

describe("sheets", () => {
  test("odds that hold only sometimes are offered on the card, and count once they are applied", async () => {
    const system = { details: { biography: "<p>It surprises on a 1–5 when swooping.</p>" } };
    const table = await openWith(monster("Hawk", { system }));
    await table.fixDice(4, 6);
    expect((await call(table.gm, "checkSurprise", { tokens: ["Tamsin", "Hawk"] })).partySurprised).toBe(false);
    expect(await lastText(table.gm)).toContain("Surprises on 5 in 6 when swooping");
    await pressOnCard(table.gm, "Apply");
    expect(await lastText(table.gm)).toMatch(/^Party surprised for 4 segments/);
  });

  test("the GM is told once where movement cannot be read at all", async () => {
    const odd = (name) => ({
      _id: idFor(name),
      name,
      type: "npc",
      system: { hp: { value: 3, max: 3 }, stride: "brisk" },
    });
    const actors = [odd("Thing"), odd("Other")];
    const tokens = actors.map((actor, at) => tokenFor(actor, space(21, 4 + at)));
    const { gm } = await openCrypt(
      { system: "a-system-nobody-knows", actors },
      { tokens, walls: room("gnoll", 20, 3) },
    );
    await hearers(gm, "Thing", "talk");
    await hearers(gm, "Other", "talk");
    expect((await notices(gm)).filter((text) => text.includes("cannot read movement"))).toHaveLength(1);
  });
});
