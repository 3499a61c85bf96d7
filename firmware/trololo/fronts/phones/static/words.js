/** The page's own words. All that the game says comes from the box, in the same language. */

import { kept } from "./dom.js";

const en = {
  other: "RU",
  language: "Русский",
  askCode: "Type the code from the box",
  enter: "Enter",
  askName: "What is your name?",
  askAvatar: "Pick your animal.",
  askSound: "Click, or press any key, for sound.",
  allRules: "All the rules",
  join: "Take a seat",
  wrongCode: "That is not tonight's code.",
  slowDown: "Too many tries. Wait a few seconds.",
  removed: "The box has let this screen go. Scan its code to come back.",
  newCode: "The code has changed.",
  asBig: "This is the big screen",
  replaced: "Your seat is open in another tab.",
  playHere: "Play here",
  offline: "Looking for the box… Are you on its Wi-Fi?",
  blocked: "The box is there, but this browser will not stay connected to it. Turn off any VPN, iCloud Private Relay or ad blocker, or try another browser.",
  crowded: "Too many screens are connected. Close the game on one that nobody uses.",
  right: "right",
  wrong: "wrong",
  rules: "How to play",
  menu: "Game menu: foul, undo, pause",
  sound: "Sound",
  close: "Close",
  slap: "Slap!",
  players: "Players",
  answers: "Your choices",
  hand: "Your cards",
  me: "About you",
  rename: "Rename",
  handOver: "You are the host, and run the menus. To pass that on, tap a name.",
  host: "host",
  leave: "Leave the table",
  reallyLeave: "The game will go on without you. The box will remember your wins.",
  yesLeave: "Yes, leave",
  you: "you",
  away: "away",
  beats: "beats",
  chosen: "marked",
  die: "Die",
  fox: "Fox",
  whale: "Whale",
  chick: "Chick",
  dino: "Dinosaur",
  cat: "Kitten",
  pig: "Piglet",
  penguin: "Penguin",
  crab: "Crab",
  panda: "Panda",
  bear: "Bear",
  owl: "Owl",
  snail: "Snail",
  T: "Trololo",
  Z: "Zhdun",
  D: "Doge",
  P: "Pepe",
  U: "Uzbagoysya",
  "?": "Face down",
};

/** @type {typeof en} */
const ru = {
  other: "EN",
  language: "English",
  askCode: "Введи код с коробки",
  enter: "Войти",
  askName: "Как тебя зовут?",
  askAvatar: "Выбери себе зверька.",
  askSound: "Нажми любую кнопку, и включится звук.",
  allRules: "Все правила",
  join: "Сесть за стол",
  wrongCode: "Этот код не подходит.",
  slowDown: "Слишком много попыток. Подожди немного.",
  removed: "Коробка отключила этот экран. Чтобы вернуться, наведи камеру на её код.",
  newCode: "Код сменился.",
  asBig: "Это общий экран",
  replaced: "Твоё место открыто в другой вкладке.",
  playHere: "Играть здесь",
  offline: "Ищу коробку… Ты в её сети Wi-Fi?",
  blocked: "Коробка на месте, но этот браузер не держит с ней связь. Выключи VPN, «Частный узел iCloud» и блокировщик рекламы или открой игру в другом браузере.",
  crowded: "Подключено слишком много экранов. Закрой игру там, где она не нужна.",
  right: "верно",
  wrong: "неверно",
  rules: "Как играть",
  menu: "Меню игры: фол, отмена, пауза",
  sound: "Звук",
  close: "Закрыть",
  slap: "Хлоп!",
  players: "Игроки",
  answers: "Твой выбор",
  hand: "Твои карты",
  me: "О тебе",
  rename: "Сменить",
  handOver: "Ты ведёшь игру и выбираешь в меню. Чтобы передать эту роль, нажми на имя.",
  host: "ведёт игру",
  leave: "Выйти из-за стола",
  reallyLeave: "Игра пойдёт дальше без тебя. Твои победы коробка запомнит.",
  yesLeave: "Да, выйти",
  you: "ты",
  away: "нет связи",
  beats: "бьёт",
  chosen: "отмечена",
  die: "Кубик",
  fox: "Лиса",
  whale: "Кит",
  chick: "Цыплёнок",
  dino: "Динозавр",
  cat: "Котёнок",
  pig: "Поросёнок",
  penguin: "Пингвин",
  crab: "Краб",
  panda: "Панда",
  bear: "Медведь",
  owl: "Сова",
  snail: "Улитка",
  T: "Трололо",
  Z: "Ждун",
  D: "Доге",
  P: "Пепе",
  U: "Узбагойся",
  "?": "Рубашкой вверх",
};

export function language() {
  return kept.get("language") || (navigator.language.startsWith("ru") ? "ru" : "en");
}

/** @param {string} key */
export function word(key) {
  return /** @type {Record<string, string>} */ (language() === "ru" ? ru : en)[key] || key;
}

export function translate() {
  document.documentElement.lang = language();
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = word(element.getAttribute("data-word") || "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", word(element.getAttribute("data-label") || ""));
  }
}
