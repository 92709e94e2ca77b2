// The author's loop: say this instead, ask again, browse rules, see what went unanswered.
import { $, element, hint, notify, onSubmit } from "./dom.js";
import { request } from "./requests.js";

const lesson = $("#lesson").elements;
let before = null;

export function prepareLesson(said, replyBefore = null) {
  before = replyBefore;
  lesson.said.value = said;
  lesson.after.checked = false;
  $("#after").hidden = !before;
  $("#after span").textContent = `Only after “${before}”`;
  $("#rules").replaceChildren();
}

export async function showUnanswered() {
  const rows = (await request("GET", "author/unanswered")).map(({ text, count }) => {
    const onclick = () => {
      prepareLesson(text);
      lesson.reply.focus();
    };
    const answer = element("button", { type: "button", onclick }, "Answer");
    return element("div", { className: "item" }, element("span", {}, text), element("small", {}, `${count}×`), answer);
  });
  $("#unanswered").replaceChildren(...(rows.length ? rows : [hint("Nothing has reached the fallback.")]));
}

function taught({ rules, file }) {
  notify(`Wrote ${rules} ${rules === 1 ? "rule" : "rules"} to ${file}.`);
  return showUnanswered();
}

export function startTeaching(say) {
  $("#again").onclick = () => lesson.said.reportValidity() && say(lesson.said.value);
}

onSubmit($("#lesson"), async ({ said, reply, after, topic }) => {
  const body = { said: said.value, reply: reply.value, after: after.checked ? before : null, topic: topic.value || null };
  await request("POST", "author/lessons", body).then(taught);
  reply.value = "";
});

onSubmit($("#dialogue"), async ({ dialogue, in_order }) => {
  await request("POST", "author/dialogue", { dialogue: dialogue.value, in_order: in_order.checked }).then(taught);
  dialogue.value = "";
});

$("#browse").onclick = async () => {
  if (!lesson.said.reportValidity()) return;
  const rows = (await request("POST", "author/rules", { text: lesson.said.value })).map(({ pattern, source, tier }) =>
    element("div", { className: "item" }, element("code", {}, pattern), element("small", {}, `${source}, ${tier}`)),
  );
  $("#rules").replaceChildren(...(rows.length ? rows : [hint("No rule matches.")]));
};

$("#reload").onclick = () => request("POST", "author/reload").then(() => notify("Reloaded."));
