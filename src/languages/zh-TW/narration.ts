import type { Phrases } from "../../narration/phrases";

const COLORS = { red: "紅", yellow: "黃", blue: "藍", green: "綠", purple: "紫", orange: "橘" };
const gains = (points: number): string => `${points < 0 ? "扣" : "得"} ${Math.abs(points)} 分`;

const zhTW: Phrases = {
  language: "zh-TW",
  space: "",
  host: "房主",
  someone: "某人",
  piece: (sculptor, number) => `${sculptor} 的 ${number} 號作品`,
  place: ({ position, countFrom }, isSpelling) =>
    `${countFrom === "end" ? "倒數" : ""}第 ${position} 個${isSpelling ? "拼音符號" : "字"}`,
  answers: { yes: "是", no: "不是", possibly: "有可能", dont_know: "不知道" },

  created: "遊戲開桌了。",
  settingsChanged: "房主更改了規則。",
  bot: (name) => `${name}（電腦玩家）`,
  joined: (who, color) => `${who} 加入，拿了${COLORS[color]}色黏土。`,
  left: {
    left: (who) => `${who} 離開了遊戲。`,
    removed: (who) => `${who} 被請出遊戲。`,
    out_of_time: (who) => `${who} 沒能在時間內完成作品，退出遊戲。`,
  },
  hosts: (who) => `現在由 ${who} 當房主。`,
  hostsWithoutPlaying: "不參賽的房主回來了。",
  hostVacant: "下一位加入的玩家將成為房主。",
  joinCode: (isNeeded) => (isNeeded ? "這一桌有了新的加入碼。" : "這一桌不再需要加入碼。"),
  deckSet: (words, isRequired) =>
    `這一桌使用自訂題庫，共 ${words} 個詞${isRequired ? "，大家都要從中選題" : ""}。`,
  deckRemoved: "這一桌不再使用自訂題庫。",
  seatsHeld: (who) => `已為 ${who} 保留座位。`,
  seatsReleased: "座位不再保留。",
  consents: {
    removal: (who, about, needed) =>
      `${who} 同意請 ${about} 離開。${needed > 0 ? `還需要 ${needed} 人同意。` : ""}`,
    recovery: (who, about, needed) =>
      `${who} 同意找回 ${about} 的座位。${needed > 0 ? `還需要 ${needed} 人同意。` : ""}`,
    withdrawal: (who, about, needed) =>
      `${who} 同意撤下 ${about} 的內容。${needed > 0 ? `還需要 ${needed} 人同意。` : ""}`,
  },
  recovered: (whose, holder) =>
    holder
      ? `${whose} 的座位已找回，新的座位連結在 ${holder} 手上。`
      : `${whose} 已將其他裝置登出。`,
  away: (who) => `${who} 暫時離開了，牌局不會等他。`,
  back: (who) => `${who} 回來了。`,
  contentWithdrawn: "一位玩家的名字、文字和圖片已撤下。",
  message: (who, text) => `${who} 說：「${text}」`,
  rematch: (who) => `${who} 前往下一局。`,

  sculptingStarted: (each) => `開始捏黏土，每人做 ${each} 件作品。`,
  drafted: (who, word) => `${who} 開始捏「${word}」。`,
  ready: (who, made) => `${who} 完成了 ${made} 件作品。`,
  mediaWithdrawn: (piece) => `${piece}的圖片和模型已撤下。`,
  playStarted: (who) => `${who} 最先完成，所以先走。`,

  turn: (who, number) => `第 ${number} 回合：${who}。`,
  rolled: (who, value) => `${who} 擲出 ${value} 點。`,
  paid: (who, gems, left) => `${who} 花了 ${gems} 顆寶石，還剩 ${left} 顆。`,
  landed: {
    question: (who) => `${who} 走到問號。`,
    gem: (who) => `${who} 走到寶石。`,
    dragon: (who) => `${who} 遇到龍。`,
    dwarf: (who) => `${who} 來找矮人。`,
  },
  gemGained: (who, gems) => `${who} 拿了一顆，現在有 ${gems} 顆寶石。`,
  asked: (who, piece, text) => `${who} 問 ${piece}：「${text}」`,
  answered: (who, text, answer) => `「${text}」${who} 回答：${answer}。`,
  answeredByServer: (who, text, answer) => `「${text}」伺服器代替 ${who} 回答：${answer}。`,
  rejected: (who, text) => `「${text}」${who} 拒絕回答這個問題。`,
  dropped: (text) => `「${text}」沒有得到回答。`,
  letterAsked: (who, piece, place) => `${who} 問了 ${piece}的${place}。`,
  letterIs: (value) => (value === null ? "答案沒有那麼長。" : `是「${value}」。`),
  guessed: (who, piece, word) =>
    word === null ? `${who} 猜 ${piece}。` : `${who} 猜 ${piece}是「${word}」。`,
  wrong: "猜錯了。",
  judged: (sculptor, who, isRight) => `${sculptor} 判定 ${who} ${isRight ? "猜對" : "猜錯"}了。`,
  judgedByServer: (who) => `沒有人判定，伺服器算 ${who} 猜錯。`,
  solved: (who, piece, arrow) => `${who} 猜中了 ${piece}，插上全場第 ${arrow} 支箭！`,
  scored: {
    dragon: (who, points, score) => `${who} 因為龍${gains(points)}，現在 ${score} 分。`,
    solve: (who, points, score) => `${who} 猜中${gains(points)}，現在 ${score} 分。`,
    arrow: (who, points, score) => `${who} 的作品被猜中，${gains(points)}，現在 ${score} 分。`,
    unsolved: (who, points, score) =>
      `${who} 有作品還沒插滿箭，${gains(points)}，現在 ${score} 分。`,
  },
  revealed: (piece, word) => `${piece}是「${word}」。`,
  passed: (who) => `${who} 跳過。`,

  thrown: (who, tokens) => `${who} 丟出 ${tokens} 個閃電！`,
  throwWaits: "這次要等到下一輪閃電時間。",
  declined: (who) => `${who} 這次不丟閃電。`,
  windowOpened: "閃電時間開始。",
  lapsed: (who) => `閃電時間結束。在 ${who} 再次行動之前，之後的閃電時間不會等候。`,
  rollOff: (rolls) => `擲骰比大小：${rolls}。`,
  tie: (who, rolls) => `${who} 平手，重擲：${rolls}。`,
  order: (names) => `順序是 ${names.join("，然後 ")}。`,
  returned: (who, tokens) => `${who} 沒有作品可猜，收回 ${tokens} 個閃電。`,

  timedOut: {
    sculptures: (who) => `${who} 捏黏土的時間到了。`,
    move: (who) => `${who} 的時間到了，由伺服器代為擲骰。`,
    question: (who) => `${who} 的時間到了，這回合就此結束。`,
    answer: (who) => `${who} 的時間到了，這回合的回答都算「不知道」。`,
    verdict: (who) => `${who} 的時間到了，這次算猜錯。`,
    letter: (who) => `${who} 的時間到了，沒有問到字。`,
    lightning_use: (who) => `${who} 的時間到了，丟出的閃電作廢。`,
  },
  clockStopped: {
    host: "房主暫停了計時。",
    idle: "沒有人在玩，計時暫停，直到有人行動。",
  },
  clockStarted: "計時重新開始。",
  ended: {
    goal_reached: "遊戲結束：有人抵達終點。",
    arrows_gone: "遊戲結束：箭用完了。",
    nothing_to_solve: "遊戲結束：沒有作品可猜了。",
    abandoned: "遊戲結束：玩家人數不足。",
    event_limit: "遊戲結束：已達到遊戲長度的上限。",
    ended_by_host: "房主結束了遊戲。",
  },
  endedByOperator: "伺服器管理員結束了這一局。",
  won: (who, isShared) => `${who} ${isShared ? "共同" : ""}獲勝！`,
  standings: (scores) => `分數：${scores}。`,

  waiting: {
    start(host, isCountingDown) {
      if (isCountingDown) return "遊戲即將自動開始。";
      return host ? `等待 ${host} 開始遊戲。` : "等待遊戲開始。";
    },
    sculptures: (who) => `等待 ${who} 完成作品。`,
    move: (who) => `輪到 ${who} 擲骰或花寶石。`,
    question: (who, piece, isSecondRound) =>
      `${who} 可以${piece ? `問 ${piece}` : "發問"}、猜答案或跳過。${isSecondRound ? "再一個「不是」就結束這回合。" : ""}`,
    answer: (who, piece, text) => `請 ${who} 回答關於 ${piece}的問題：「${text}」`,
    verdict: (who, piece, word) =>
      `請 ${who} 判定對 ${piece}的猜測${word === null ? "。" : `：「${word}」。`}`,
    letter: (who) => `${who} 可以問一個字或跳過。`,
    lightning_window: (who) => `${who} 可以丟閃電，或是不丟。`,
    lightning_use: (who, usesLeft) =>
      `${who} 可以問一個字、猜答案或跳過，還有 ${usesLeft} 個閃電可用。`,
  },
};

export default zhTW;
