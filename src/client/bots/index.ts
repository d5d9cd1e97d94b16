export { type Deck, fetchDeck } from "./deck.js";
export { type BotOptions, playBot } from "./play.js";
export { type Random, seededRandom } from "./random.js";
export { seatBots } from "./seating.js";
