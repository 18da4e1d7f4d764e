// JSON values in the browser's storage. Where that is blocked or full, they last for this visit.

function jsonStorage(areaName) {
  const memory = new Map();

  function attempt(use, otherwise) {
    try {
      return use(window[areaName]);
    } catch {
      return otherwise();
    }
  }

  return {
    get lasting() {
      return attempt(Boolean, () => false);
    },

    keys: () => attempt(Object.keys, () => []),

    read(key) {
      if (memory.has(key)) return memory.get(key);
      return attempt(
        (area) => JSON.parse(area.getItem(key)),
        () => null,
      );
    },

    /** Null removes it. */
    write(key, value) {
      memory.delete(key);
      attempt(
        (area) =>
          value === null ? area.removeItem(key) : area.setItem(key, JSON.stringify(value)),
        () => memory.set(key, value),
      );
    },
  };
}

export const inBrowser = jsonStorage("localStorage");
export const inTab = jsonStorage("sessionStorage");
