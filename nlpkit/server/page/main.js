// The chat, and which exchange the panels beside it show.
import { anatomy, why } from "./anatomy.js";
import { $, element, notify, onSubmit } from "./dom.js";
import { showMemories } from "./memory.js";
import { authorToken, request } from "./requests.js";
import { prepareLesson, showUnanswered, startTeaching } from "./teach.js";
import { showInTurn } from "./typing.js";

const RECONNECT_MILLISECONDS = 2000;
const tabs = [...document.querySelectorAll("[role=tab]")];
const awaited = []; // exchanges that have no reply yet, oldest first
const unsent = [];
let socket, chosen, lastReply;

function addLine(who, text, exchange, keystrokes) {
  $("#welcome")?.remove();
  const line = element(exchange ? "button" : "div", { className: `line ${who}` }, text);
  if (exchange) line.onclick = () => choose(exchange, true);
  $("#log").append(line);
  if (who === "bot") showInTurn(line, keystrokes);
  line.scrollIntoView({ block: "end" });
  return line;
}

function addSaid(said) {
  const exchange = { said, before: lastReply };
  addLine("user", said, exchange);
  return exchange;
}

function addReply(exchange, reply) {
  exchange.reply = reply;
  if (reply.text) exchange.line = addLine("bot", (lastReply = reply.text), exchange, reply.extras?.typing);
}

async function choose(exchange, clicked = false) {
  chosen?.line?.classList.remove("chosen");
  chosen = exchange;
  exchange.line?.classList.add("chosen");
  if (clicked) inspect(true);
  if (exchange.reply) $("#why").replaceChildren(...why(exchange.reply));
  if (!exchange.said) return;
  prepareLesson(exchange.said, exchange.before);
  exchange.message ??= await request("POST", "me/parse", { text: exchange.said });
  if (chosen === exchange) $("#anatomy").replaceChildren(...anatomy(exchange.message));
}

function receive(event) {
  if (event.type === "delayed") return addLine("bot", event.text);
  if (event.type === "unprompted") return addReply({}, event);
  const exchange = awaited.shift();
  if (event.type === "error") return addLine("failed", event.error.message);
  addReply(exchange, event);
  choose(exchange);
  refresh();
}

function say(text) {
  awaited.push(addSaid(text));
  unsent.push(JSON.stringify({ text }));
  flush();
}

function flush() {
  while (socket?.readyState === WebSocket.OPEN && unsent.length) socket.send(unsent.shift());
}

function connect() {
  socket = new WebSocket(new URL("me/live", location.href).href.replace(/^http/, "ws"));
  socket.onopen = () => {
    $("#status").textContent = "";
    flush();
  };
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = () => {
    $("#status").textContent = "Reconnecting…";
    const lost = awaited.splice(0, awaited.length - unsent.length);
    if (lost.length) addLine("failed", "The connection dropped before a reply came.");
    setTimeout(connect, RECONNECT_MILLISECONDS);
  };
}

function refresh() {
  if (!$("#memory").hidden) showMemories();
  if (!$("#teach").hidden) showUnanswered();
}

// On a phone the panels take the chat's place.
function inspect(open) {
  document.body.classList.toggle("inspecting", open);
  Object.assign($("#toggle"), { textContent: open ? "Chat" : "Inspect", ariaExpanded: String(open) });
}

for (const tab of tabs) {
  tab.onclick = () => {
    for (const other of tabs) {
      other.ariaSelected = String(other === tab);
      $(`#${other.dataset.panel}`).hidden = other !== tab;
    }
    refresh();
  };
}
for (const example of document.querySelectorAll("#welcome button")) example.onclick = () => say(example.textContent);
$("#toggle").onclick = () => inspect(!document.body.classList.contains("inspecting"));
$("[data-panel=teach]").hidden = !authorToken;
addEventListener("unhandledrejection", ({ reason }) => notify(reason.message));
onSubmit($("#say"), ({ text }) => {
  if (text.value.trim()) say(text.value);
  text.value = "";
});
startTeaching((text) => {
  inspect(false);
  say(text);
});

const earlier = await request("GET", "me/history").catch(() => []);
if (!awaited.length) {
  for (const { said, replied, source } of earlier) addReply(said ? addSaid(said) : {}, { text: replied, source });
}
connect();
