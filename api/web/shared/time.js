export function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Calls `work` every `ms` while the tab is in view, one call at a time, until `signal` aborts. */
export async function repeat(ms, signal, work) {
  for (await sleep(ms); !signal?.aborted; await sleep(ms)) {
    try {
      if (!document.hidden) await work();
    } catch (error) {
      // The banner already shows a lost connection, and the next round tries again.
      if (error.name !== "DicehallError") throw error;
    }
  }
}
