// What the phone remembers. All of its tabs share it.

// A browser may refuse to store, and then the seat lasts until a reload.
const inMemory = {};

export function load(key) {
  try {
    return localStorage.getItem(key) ?? inMemory[key] ?? "";
  } catch {
    return inMemory[key] ?? "";
  }
}

export function store(values) {
  try {
    for (const [key, value] of Object.entries(values)) localStorage.setItem(key, value);
  } catch {
    Object.assign(inMemory, values);
  }
}
