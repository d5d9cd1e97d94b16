export { app as default } from "./http/app";
export { GameRoom } from "./room/game-room";
