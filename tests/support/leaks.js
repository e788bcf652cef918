// Evaluated in a mode's page: mounts and unmounts it, and names whatever is left running.
async (times) => {
  const { mountMode, unmountMode } = await import("#js/shell/modes/page.js");
  const frame = requestAnimationFrame.bind(window);
  await unmountMode();

  const running = new Map();
  const restore = [];
  const watch = (owner, name, note) => {
    const original = owner[name];
    restore.push(() => Object.assign(owner, { [name]: original }));
    owner[name] = function (...args) {
      return note.call(this ?? window, original, args);
    };
  };
  const start = (key, kind, isOver = () => false) => {
    const caller = new Error().stack.split("\n").find((line) => line.includes("/static/"));
    // The shell's own timers (a sync, a toast) rightly outlive a mode.
    if (caller && !/shell\/(modes\/|toast\.js)/.test(caller)) {
      running.set(key, { name: `${kind} ${caller.trim()}`, isOver });
    }
  };

  for (const [set, clear, family] of [
    ["setTimeout", "clearTimeout", "timer"],
    ["setInterval", "clearInterval", "timer"],
    ["requestAnimationFrame", "cancelAnimationFrame", "frame"],
  ]) {
    watch(window, set, (original, [callback, ...rest]) => {
      const run = (...args) => {
        if (set !== "setInterval") running.delete(family + id);
        callback(...args);
      };
      const id = original(run, ...rest);
      start(family + id, set);
      return id;
    });
    watch(window, clear, (original, [id]) => {
      running.delete(family + id);
      original(id);
    });
  }

  watch(EventTarget.prototype, "addEventListener", function (original, args) {
    const [type, listener, options] = args;
    const lasts = this instanceof Node || this instanceof MediaQueryList || this === window;
    const isOver = () => options?.signal?.aborted || this.isConnected === false;
    if (lasts) start({ target: this, type, listener }, `${type} listener`, isOver);
    return original.apply(this, args);
  });
  watch(EventTarget.prototype, "removeEventListener", function (original, args) {
    for (const key of running.keys()) {
      if (key.target === this && key.type === args[0] && key.listener === args[1]) {
        running.delete(key);
      }
    }
    return original.apply(this, args);
  });

  for (const Observer of [ResizeObserver, MutationObserver, IntersectionObserver]) {
    watch(Observer.prototype, "observe", function (original, args) {
      start(this, Observer.name);
      return original.apply(this, args);
    });
    watch(Observer.prototype, "disconnect", function (original) {
      running.delete(this);
      return original.call(this);
    });
  }

  const left = new Set();
  const elements = document.body.children.length;
  for (let round = 0; round < times; round++) {
    await mountMode();
    if (!document.querySelector("[data-mode-state=ready] > *")) left.add("nothing was mounted");
    await new Promise(frame);
    await unmountMode();
  }
  await new Promise(frame);
  for (const undo of restore) undo();
  for (const { name, isOver } of running.values()) if (!isOver()) left.add(name);
  if (document.body.children.length > elements) left.add("elements outside the root");
  await mountMode();
  return [...left];
};
