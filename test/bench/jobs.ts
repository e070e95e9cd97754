/**
 * Runs in the GM's page, which has yet to run any ruling. It views the last scene and waits for Earshot's idle work,
 * between the marks that `traceRuns` looks for. It also defines `idleWorkDone`.
 */
export async function loadScene(): Promise<void> {
  const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
  let lastIdleAt = 0;
  const requestIdle = window.requestIdleCallback.bind(window);
  window.requestIdleCallback = (callback, options) =>
    requestIdle((deadline) => {
      callback(deadline);
      lastIdleAt = performance.now();
    }, options);
  /** Earshot starts its idle work within two seconds of an edit. */
  async function idleWorkDone() {
    await sleep(2500);
    while (performance.now() - lastIdleAt < 500) await sleep(100);
  }
  Object.assign(window, { idleWorkDone });

  // The stand-in paints in software, which takes seconds on a large scene and is no part of what is timed.
  canvas.stage.renderable = false;
  performance.mark("run");
  await game.scenes.contents.at(-1).activate();
  await parent.host.settle();
  canvas.map.redraw = canvas.map.relight = () => undefined;
  await idleWorkDone();
  performance.mark("ran");
}

/**
 * Runs in the GM's page, so it can use nothing outside itself. It defines `runJob`, which brackets each run of a job
 * with the marks that `traceRuns` looks for. A job sets the table, which is not timed, and returns what is.
 */
export function installJobs(fighterCount: number): void {
  const earshot = game.modules.get("earshot").api;
  const { scene } = canvas;
  const { size } = scene.grid;
  const tokens = scene.tokens.contents;
  const [leader] = tokens;
  const home = { x: leader.x, y: leader.y };
  const farthest = tokens.at(-1);
  const lair = { x: farthest.x, y: farthest.y };
  const party = tokens.filter(({ actorLink }) => actorLink);
  const foes = tokens.filter(({ actorLink }) => !actorLink);
  const nearFoes = foes.slice(0, 5);
  const fighters = tokens.slice(0, fighterCount);
  const bystanders = tokens.slice(fighterCount, 2 * fighterCount);

  const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

  async function settle() {
    // A redraw of the panel or the overlay starts on the next frame.
    for (let frame = 0; frame < 2; frame++) await parent.host.settle();
    await sleep(0);
  }

  const lastCard = () => [...document.querySelectorAll(".chat-message")].at(-1);
  const rollDice = (...faces: number[]) => parent.host.hub.loadedDice.splice(0, Infinity, ...faces);
  const gatherFighters = () => standIn.addToCombat(fighters.map(({ id }) => id));
  const makeNoise = (run: number) => earshot.makeNoise({ from: foes[run % foes.length], noise: "battle" });
  const step = (squares: number) => leader.move({ x: leader._source.x + squares * size, y: leader._source.y });

  async function beginFight() {
    const combat = await gatherFighters();
    await combat.startCombat();
    await settle();
    return combat;
  }

  async function buttonAfter(post: () => unknown, action: string) {
    await post();
    await settle();
    const button = lastCard()?.querySelector(`[data-earshot-action="${action}"]`);
    return button && (() => button.click());
  }

  async function swingDoor() {
    const door = scene.walls.contents.findLast(({ door }) => door);
    await door?.update({ ds: door.ds ? 0 : 1 });
  }

  function editWall(run: number) {
    const wall = scene.walls.contents[run];
    return wall.update({ c: wall.c.map((pixels) => pixels + 1) });
  }

  async function hoverFight(run: number) {
    // The overlay keeps its last painting, so no two fights in a row are alike.
    await leader.move({ x: home.x + run + 1, y: home.y, action: "blink" });
    // A fight is painted only if someone outside it hears.
    await farthest.move({ ...home, action: "blink" });
    await beginFight();
    return () => lastCard().dispatchEvent(new Event("pointerenter"));
  }

  const togglePanel = () => ui.controls.controls.tokens.tools["earshot-panel"].onChange(new Event("change"), true);

  const jobs = {
    "Roll Encounter": () => () => earshot.rollEncounter({ tokens: fighters }),
    "Check Surprise": async () => {
      await gatherFighters();
      return () => earshot.checkSurprise();
    },
    "Begin Combat": async () => {
      const combat = await gatherFighters();
      return () => combat.startCombat();
    },
    "Next round": async () => {
      const combat = await beginFight();
      return () => combat.nextRound();
    },
    "Next round, groups investigating": async () => {
      const combat = await beginFight();
      await earshot.setAttention(bystanders, "investigating");
      return () => combat.nextRound();
    },
    "Make Noise": (run) => () => makeNoise(run),
    whoHears: (run) => () => earshot.whoHears({ from: foes[run], noise: "battle" }),
    Listen: () => () => earshot.listen(leader),
    "Force Door, failing": () => (rollDice(6), () => earshot.forceDoor(leader)),
    "Next Turn": async (run) => (await makeNoise(run), () => earshot.nextTurn()),
    "Gait of the party": () => () => earshot.setGait(party, "sneak"),
    "Gait of every token": () => () => earshot.setGait(tokens, "sneak"),
    "Attention of every foe": () => () => earshot.setAttention(foes, "alert"),
    "groups()": () => () => earshot.groups(),
    "groups(), some investigating": async () => {
      await earshot.setAttention(bystanders, "investigating");
      return () => earshot.groups();
    },
    "groups() at once after a door, some investigating": async () => {
      await earshot.setAttention(bystanders, "investigating");
      return () => swingDoor().then(() => earshot.groups());
    },
    "Button: Reroll": () => buttonAfter(() => earshot.rollEncounter({ tokens: fighters }), "reroll"),
    "Button: Overrule": () => buttonAfter(() => earshot.rollEncounter({ tokens: fighters }), "overrule"),
    "Button: Mark": () => {
      rollDice(6, 1);
      return buttonAfter(() => earshot.rollEncounter({ tokens: fighters, procedure: "segments" }), "markSurprised");
    },
    "Button: Investigate": () =>
      buttonAfter(() => earshot.makeNoise({ from: nearFoes[0], noise: "hammering" }), "attend"),
    "Button: Show Where": () => buttonAfter(() => earshot.rollEncounter({ tokens: [] }), "showWhere"),
    "A 12-square move": async (run) => {
      const { sceneWidth, sceneHeight } = scene.dimensions;
      const rowLength = Math.floor(sceneWidth / size / 12) - 1;
      const y = (5 + 10 * Math.floor(run / rowLength)) * size;
      if (run % rowLength === 0) await leader.move({ x: 5 * size, y: y % sceneHeight, action: "blink" });
      return () => step(12);
    },
    "A move into contact": async (run) => {
      const { x, y } = foes[(7 * run) % foes.length];
      await leader.move({ x: Math.max(0, x - 14 * size), y, action: "blink" });
      return () => step(12);
    },
    "A step just after contact": async () => {
      const { x, y } = nearFoes[0];
      await leader.move({ x, y: y + 2 * size, action: "blink" });
      await step(1);
      return () => step(-1);
    },
    "Hovering a fight's card": hoverFight,
    "Sending groups to look, hovering": async (run) => {
      (await hoverFight(run))();
      return () => earshot.setAttention(bystanders, "investigating");
    },
    "A clock tick, hovering": async (run) => {
      (await hoverFight(run))();
      return () => game.time.advance(1);
    },
    "A drag frame": (run) => {
      const token = leader.object;
      token.control();
      const preview = new token.constructor(new leader.constructor(leader.toObject(), scene), token);
      preview.document.prepare();
      Object.assign(preview.document, { x: home.x + 25 * (run + 1), y: home.y + 17 * run });
      return () => Hooks.callAll("refreshToken", preview, {});
    },
    "Panning, every foe alert": async (run) => {
      await earshot.setAttention(foes, "alert");
      return () => canvas.pan({ x: home.x + 40 * run, y: home.y, scale: 0.5 });
    },
    "Panning the whole map": async (run) => {
      await earshot.setAttention(foes, "alert");
      canvas.showWholeScene(scene);
      return () => canvas.pan({ x: canvas.stage.pivot.x + 40 * (run + 1) });
    },
    "Opening the panel": async (run) => (await makeNoise(run), togglePanel),
    "A panel redraw": async (run) => {
      await makeNoise(run);
      await togglePanel();
      return () => game.time.advance(60);
    },
    "A wall edit and the idle work after": (run) => () => editWall(run).then(idleWorkDone),
    "Roll Encounter at once after a wall edit": (run) => () =>
      editWall(run).then(() => earshot.rollEncounter({ tokens: fighters })),
    "A move at once after a wall edit": (run) => () => editWall(run).then(() => step(1)),
    "A door, groups investigating": async () => {
      await earshot.setAttention(bystanders, "investigating");
      await togglePanel();
      return swingDoor;
    },
    "Make Noise at once after a wall edit": (run) => () => editWall(run).then(() => makeNoise(run)),
  };

  async function putBack(token, { x, y }) {
    if (token._source.x !== x || token._source.y !== y) await token.move({ x, y, action: "blink" });
  }

  async function clearTable() {
    rollDice();
    lastCard()?.dispatchEvent(new Event("pointerleave"));
    // Selecting also ends the showing of a fresh noise.
    leader.object.control();
    canvas.tokens.releaseAll();
    if (document.querySelector(".earshot-panel")) await togglePanel();
    await game.combat?.delete();
    await earshot.markSurprised(fighters, false);
    await earshot.setGait(tokens, "normal");
    await putBack(leader, home);
    await putBack(farthest, lair);
    await earshot.resetAttention();
    // A door's swing drops the routes that were kept from the last run.
    const door = scene.walls.contents.findLast(({ door, ds }) => door && !ds);
    if (door) for (const ds of [1, 0]) await door.update({ ds });
    await foundry.documents.ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
    canvas.pan({ ...home, scale: 0.5 });
  }

  async function runJob(name: string, count: number) {
    for (let run = 0; run < count; run++) {
      // Moves follow one another, as they do in play.
      if (run === 0 || name !== "A 12-square move") await clearTable();
      const act = await jobs[name](run);
      if (!act) continue;
      await settle();
      performance.mark("run");
      await sleep(0);
      await act();
      await settle();
      performance.mark("ran");
    }
  }

  Object.assign(window, { jobNames: Object.keys(jobs), runJob });
}
