// What the bot remembers: the visitor's own, or anyone's for the author.
import { $, element, hint, notify, onSubmit } from "./dom.js";
import { authorToken, request } from "./requests.js";

const whose = $("#whose select");

function ask(method, what, body, query = {}) {
  if (!whose.value) return request(method, what === "user" ? "me" : "me/memories", body, query);
  return request(method, `author/${what}`, body, { ...query, user: whose.value });
}

function row({ id, name, text, authors_only }) {
  if (authors_only && !authorToken) return element("p", {}, element("small", {}, `${name} `), text);
  const input = element("input", { value: text, required: true, ariaLabel: name || "Fact" });
  const save = element("button", { hidden: true, className: "primary" }, "Save");
  const remove = element("button", { type: "button", className: "danger", ariaLabel: `Delete ${text}` }, "Delete");
  input.oninput = () => (save.hidden = input.value === text);
  remove.onclick = () => ask("DELETE", "memories", undefined, { id }).then(showMemories);
  const form = element("form", { className: "item" }, element("label", {}, element("small", {}, name), input), save, remove);
  return onSubmit(form, () => ask("PUT", "memories", { id, text: input.value }).then(showMemories));
}

export async function showMemories() {
  const memories = await ask("GET", "memories");
  $("#memories").replaceChildren(...(memories.length ? memories.map(row) : [hint("Nothing is remembered yet.")]));
  if (!authorToken) return;
  const [chosen, users] = [whose.value, await request("GET", "author/users")];
  whose.replaceChildren(new Option("Mine", ""), ...users.map((user) => new Option(user, user, false, user === chosen)));
  $("#whose").hidden = false;
}

whose.onchange = showMemories;

$("#export").onclick = async () => {
  const file = new Blob([JSON.stringify(await ask("GET", "user"), null, 2)], { type: "application/json" });
  element("a", { href: URL.createObjectURL(file), download: "memories.json" }).click();
};

$("#erase").onclick = async () => {
  if (!confirm(`Erase all that the bot keeps about ${whose.value || "you"}? This cannot be undone.`)) return;
  await ask("DELETE", "user");
  if (!whose.value) return location.reload();
  whose.value = "";
  notify("Erased.");
  await showMemories();
};
