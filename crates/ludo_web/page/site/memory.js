// What outlives a reload. A browser that forbids storage still plays, and forgets at the end.

/** @type {Map<string, string | null>} */
const kept = new Map();

/** @type {(key: string) => string | null} */
export function recall(key) {
  try {
    return localStorage.getItem(key) ?? kept.get(key) ?? null;
  } catch {
    return kept.get(key) ?? null;
  }
}

/** @type {(key: string, value: string | null) => void} */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    kept.delete(key);
  } catch {
    kept.set(key, value);
  }
}
