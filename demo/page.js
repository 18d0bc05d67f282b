"use strict";

const byId = (id) => document.getElementById(id);
const { stories, words, messages, pictures } = JSON.parse(byId("content").textContent);
const CHOICES = ["name", "platform", "language"];

let story = stories[0];
let at = 0;

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children.filter(Boolean));
  return made;
}

function drawRow(row, tapped) {
  const key = (label, style, isTapped) =>
    element("span", `key ${style} ${isTapped ? "tapped" : ""}`, element("bdi", "", label));
  const keys = row[0].menu
    ? [key(row[0].menu, "menu", row.some((option) => option.data === tapped))]
    : row.map((button) => key(button.label, button.style, button.data === tapped));
  return element("div", "row", ...keys);
}

function drawTyped({ writer, text, own }) {
  const bubble = element("div", "bubble", element("bdi", "sender", writer), element("p", "text", text));
  return element("article", `message typed ${own ? "own" : ""}`, bubble);
}

function drawMessage(message, tapped) {
  // The stand-ins escape everything but a few plain tags.
  const text = Object.assign(element("div", "text"), { innerHTML: message.html });
  const picture =
    message.picture !== null &&
    Object.assign(element("img", ""), { src: pictures[message.picture], alt: "" });
  const secret = message.secret && element("small", "", `👁 ${words[story.language]["only-you"]}`);
  const sender = element("span", "sender", "Majlis ", secret);
  const files = message.files.map((name) => element("p", "text", `📄 ${name}`));
  const bubble = element("div", "bubble", sender, picture, ...files, text);
  return element("article", "message", bubble, ...message.rows.map((row) => drawRow(row, tapped)));
}

function drawPhone({ title, chat, lines, focus, tapped }) {
  const drawn = lines.map((number, place) => {
    const line = messages[number];
    const made = line.writer ? drawTyped(line) : drawMessage(line, place === focus ? tapped : null);
    made.classList.toggle("focus", place === focus);
    return made;
  });
  const screen = Object.assign(element("div", "screen", ...drawn), { dir: "ltr", tabIndex: 0 });
  const heading = element("h2", "", words[story.language][chat], element("small", "", title));
  return element("section", "phone", heading, screen);
}

async function bringIntoView() {
  await Promise.allSettled([...document.images].map((picture) => picture.decode()));
  for (const screen of document.querySelectorAll(".screen")) {
    const focus = screen.querySelector(".focus");
    const bottom = focus ? focus.offsetTop + focus.offsetHeight + 10 : screen.scrollHeight;
    screen.scrollTop = bottom - screen.clientHeight;
  }
}

function drawChoices(id, values, current, label, choose) {
  const nav = byId(id);
  [...new Set(values)].forEach((value, place) => {
    // Buttons are kept from step to step, so that the keyboard's focus is too.
    const button = nav.children[place] ?? nav.appendChild(element("button", ""));
    button.textContent = label(value);
    button.ariaPressed = value === current;
    button.onclick = () => choose(value);
  });
}

function show(wanted) {
  at = Math.max(0, Math.min(wanted, story.steps.length - 1));
  const step = story.steps[at];
  const own = words[story.language];
  document.documentElement.lang = story.language;
  document.dir = story.language === "ar" ? "rtl" : "ltr";
  document.body.className = story.platform;
  for (const each of document.querySelectorAll("[data-word]")) each.textContent = own[each.dataset.word];

  for (const choice of CHOICES) {
    const label = (value) => own[value] ?? words[value].language;
    const values = stories.map((each) => each[choice]);
    drawChoices(choice, values, story[choice], label, (value) => change(choice, value));
  }
  const chapters = story.steps.map((each) => each.chapter);
  const label = (chapter) => own[`chapter-${chapter}`];
  drawChoices("chapter", chapters, step.chapter, label, (chapter) => show(chapters.indexOf(chapter)));

  byId("caption").textContent = step.caption;
  byId("back").disabled = at === 0;
  byId("next").disabled = at === story.steps.length - 1;
  Object.assign(byId("progress"), { max: story.steps.length - 1, value: at });
  byId("phones").replaceChildren(...step.phones.map(drawPhone));
  bringIntoView();
  history.replaceState(null, "", `#${CHOICES.map((choice) => story[choice]).join("/")}/${at + 1}`);
}

const storyOf = (wanted) =>
  stories.find((each) => CHOICES.every((choice) => each[choice] === wanted[choice]));

function change(choice, value) {
  // A game is the same on each platform and in each language, but for a tap in the lobby.
  const left = story.steps.length - at;
  story = storyOf({ ...story, [choice]: value });
  show(choice === "name" || at === 0 ? 0 : story.steps.length - left);
}

function followAddress() {
  const [name, platform, language, step] = location.hash.slice(1).split("/");
  story = storyOf({ name, platform, language }) ?? story;
  show((parseInt(step) || 1) - 1);
}

byId("back").onclick = () => show(at - 1);
byId("next").onclick = () => show(at + 1);
addEventListener("hashchange", followAddress);
addEventListener("keydown", (event) => {
  const right = document.dir === "rtl" ? -1 : 1;
  const wanted = { ArrowRight: at + right, ArrowLeft: at - right, Home: 0, End: Infinity }[event.key];
  if (wanted === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(wanted);
});
followAddress();
