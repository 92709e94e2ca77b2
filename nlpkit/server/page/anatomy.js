// A message's parse and findings, and a reply's trace.
import { definitions, element, hint } from "./dom.js";

const FORMS = { WH: "open", YN: "yes or no", CH: "a choice", TG: "a tag question" };
const CHARACTER = 8.6; // pixels, in the parse's monospace font
const LEVEL = 20;

function drawn(tag, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.textContent = text;
  return made;
}

// Each arc sits one level above the highest arc that it spans.
function arcsOf(tokens) {
  const heights = tokens.map(() => 0);
  return tokens
    .map((token, to) => ({ from: token.head, to, label: token.dep }))
    .filter(({ from, to, label }) => from >= 0 && from !== to && label !== "punct")
    .sort((a, b) => Math.abs(a.from - a.to) - Math.abs(b.from - b.to))
    .map((arc) => {
      const [left, right] = [Math.min(arc.from, arc.to), Math.max(arc.from, arc.to)];
      const level = 1 + Math.max(...heights.slice(left, right));
      heights.fill(level, left, right);
      return { ...arc, level };
    });
}

function parseTree(tokens) {
  let width = 0;
  const centers = tokens.map(({ text }) => {
    const room = Math.max(52, text.length * CHARACTER + 14);
    return (width += room) - room / 2;
  });
  const arcs = arcsOf(tokens);
  const base = 10 + LEVEL * Math.max(0, ...arcs.map((arc) => arc.level));
  const picture = drawn("svg", { width, height: base + 40, role: "img", "aria-label": "Tags and dependencies" });
  for (const { from, to, label, level } of arcs) {
    const [start, end, top] = [centers[from] + (to > from ? 5 : -5), centers[to], base - level * LEVEL];
    picture.append(
      drawn("path", { d: `M${start} ${base}V${top}H${end}V${base}m-3 -5l3 5l3 -5` }),
      drawn("text", { class: "relation", x: (start + end) / 2, y: top + 4 }, label),
    );
  }
  tokens.forEach(({ text, tag }, index) => {
    const x = centers[index];
    picture.append(drawn("text", { x, y: base + 17 }, text), drawn("text", { class: "tag", x, y: base + 34 }, tag));
  });
  return element("div", { className: "parse", tabIndex: 0 }, picture);
}

function feeling(score) {
  return score ? `${score > 0 ? "positive" : "negative"}, ${score.toFixed(2)}` : "neutral";
}

export function anatomy(message) {
  const question = `${FORMS[message.qsubtype]}, ${message.qtype} (${Math.round(100 * message.qconfidence)}% sure)`;
  return [
    element("h2", {}, "Parse"),
    parseTree(message.tokens),
    element("h2", {}, "Findings"),
    definitions([
      ["Read as", message.text],
      ["Rewrites", message.rewrites.map((r) => `${r.typed} → ${r.replacement} (${r.kind})`).join(", ")],
      ["Question", message.is_question ? question : "no"],
      ["Sentiment", feeling(message.sentiment)],
      ["Entities", message.entities.map((entity) => `${entity.text} (${entity.label})`).join(", ")],
      ["Numbers", message.numbers.join(", ")],
      ["Dates", message.dates.join(", ")],
      ["Expression", message.expression],
      ["Concepts", message.concepts.join(", ")],
    ]),
  ];
}

export function why(reply) {
  return [
    element("h2", {}, "Reply"),
    definitions([["Text", reply.text], ["Answer", reply.answer], ["Source", element("code", {}, reply.source)]]),
    element("h2", {}, "Steps"),
    reply.trace
      ? definitions(reply.trace.map((step) => [step.kind, step.detail]))
      : hint("Steps are shown for the replies of this visit only."),
  ];
}
