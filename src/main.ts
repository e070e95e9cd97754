Hooks.once("init", () => {});
