// Plays a reply's keystrokes. Lines are typed one after another, in the order in which they came.
let queue = Promise.resolve();
let waiting = 0;

const pause = (seconds) => new Promise((resume) => setTimeout(resume, seconds * 1000));

// Shows `line` now, or after those before it. With `keystrokes`, it is typed.
export function showInTurn(line, keystrokes) {
  const typed = keystrokes?.length && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (!typed && !waiting) return;
  const text = line.textContent;
  waiting += 1;
  // A screen reader waits for a line that is busy, and so reads it once and whole.
  Object.assign(line, { hidden: true, ariaBusy: "true" });
  queue = queue.then(async () => {
    const shown = [];
    for (const [key, seconds] of typed ? keystrokes : []) {
      await pause(seconds);
      key === "\b" ? shown.pop() : shown.push(key);
      Object.assign(line, { hidden: false, textContent: shown.join("") });
      line.scrollIntoView({ block: "end" });
    }
    Object.assign(line, { hidden: false, textContent: text, ariaBusy: "false" });
    line.scrollIntoView({ block: "end" });
    waiting -= 1;
  });
}
