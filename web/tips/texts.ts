import { bilingual } from "../shared/language";

const EN = {
  sculpt:
    "Pick a secret word and sculpt it. The others will guess it: aim for a riddle, not a likeness.",
  move: "Roll to go round the ring, or pay a gem a step to choose your tile. Aim for the “?”.",
  question:
    "Ask yes-or-no questions about a sculpture. Guess before your second no, or lose the chance.",
  letter: "The dwarf tells you one letter of a word. The other guessers don’t see it.",
  answer: "They’re asking about your sculpture. Answer truthfully: their second no ends the turn.",
  verdict: "This guess isn’t your exact word. You decide whether it means the same.",
  lightning_window:
    "Lightning buys a letter or a guess out of turn. You get three for the whole game.",
  lightning_use:
    "Each lightning that you threw is one letter or one guess. A wrong guess costs no points.",
  gem: "A gem tile gives a gem. Spend gems instead of rolling, to land where you like.",
  dragon: "Whoever lands on a dragon gives everyone else a point.",
  arrow: "Solved! The first solver scores 5, the second 3. Its sculptor gains only in mid-game.",
};

export type Topic = keyof typeof EN;

export const tips: () => Record<Topic, string> = bilingual(EN, {
  sculpt: "選一個謎底，把它捏出來讓別人猜。要像謎題，別捏得太像。",
  move: "擲骰子繞圈前進，或每步付一顆寶石來選格子。目標是「？」。",
  question: "針對一件作品問是非題。要在第二個「不是」之前猜，否則就沒機會了。",
  letter: "矮人會告訴你謎底的一個字母或注音，其他猜的人看不到。",
  answer: "有人在問你的作品，請誠實回答。第二個「不是」會結束對方的回合。",
  verdict: "這個答案和你的謎底不完全一樣，由你判定意思是否相同。",
  lightning_window: "閃電可以插隊要一個提示或猜一次。整場遊戲只有三個。",
  lightning_use: "丟出的每個閃電可以換一個提示或猜一次。猜錯不扣分。",
  gem: "停在寶石格可以拿一顆寶石。用寶石代替擲骰子，就能選擇停在哪裡。",
  dragon: "有人停在龍的格子，其他每個人就各得一分。",
  arrow: "猜中了！第一位得 5 分，第二位得 3 分。作者只有在中盤被猜中才加分。",
});
