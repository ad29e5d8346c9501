"use strict";

const form = document.querySelector("form");
const [premises, hypothesis, result, error] = ["premises", "hypothesis", "result", "error"].map(
  (id) => document.getElementById(id),
);
let latest = 0;

function addPremise(text = "") {
  const field = document.getElementById("premise").content.firstElementChild.cloneNode(true);
  const area = field.querySelector("textarea");
  area.value = text;
  field.querySelector("button").addEventListener("click", () => field.remove());
  premises.append(field);
  return area;
}

async function picture(question) {
  const body = JSON.stringify(question);
  const limit = Number(form.dataset.limit);
  if (question.premises.length === 0) throw new Error("Write at least one premise.");
  if (new Blob([body]).size > limit) {
    throw new Error(`The text is over ${limit.toLocaleString("en")} bytes; use natlog entail.`);
  }
  const headers = { "Content-Type": "application/json" };
  const response = await fetch("api/picture", { method: "POST", headers, body }).catch(() => {
    throw new Error("The server does not answer; start natlog serve again.");
  });
  if (response.ok) return response.text();
  const refusal = await response.json().catch(() => ({ error: response.statusText }));
  throw new Error(refusal.error);
}

async function prove() {
  const turn = ++latest;
  const texts = [...premises.querySelectorAll("textarea")].map((area) => area.value);
  let shown = "";
  let message = "";
  result.ariaBusy = "true";
  try {
    shown = await picture({ premises: texts.filter((t) => t.trim()), hypothesis: hypothesis.value });
  } catch (failure) {
    message = failure.message;
  }
  if (turn !== latest) return; // A slow answer must not replace a later one.
  result.innerHTML = shown; // The server has escaped the user's text.
  error.textContent = message;
  result.ariaBusy = "false";
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  prove();
});
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});
document.getElementById("add").addEventListener("click", () => addPremise().focus());
for (const button of document.querySelectorAll("[data-example]")) {
  button.addEventListener("click", () => {
    const example = JSON.parse(button.dataset.example);
    premises.replaceChildren();
    example.premises.forEach((text) => addPremise(text));
    hypothesis.value = example.hypothesis;
    prove();
  });
}
addPremise();
