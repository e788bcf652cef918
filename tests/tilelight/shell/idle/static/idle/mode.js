export const id = "idle";
export const title = "Idle";
export const saveVersion = 2;

export const isSave = (data) => Array.isArray(data.solved);

export const upgradeSave = (solved) => ({ solved });

export const mergeSaves = (fresher, older) => ({
  ...fresher,
  solved: [...new Set([...fresher.solved, ...older.solved])].sort(),
});

export function mount(root, ctx) {
  root.append(Object.assign(document.createElement("h1"), { textContent: title }));
  // The tests play by calling the context themselves.
  globalThis.ctx = ctx;
}

export function unmount() {
  delete globalThis.ctx;
}
