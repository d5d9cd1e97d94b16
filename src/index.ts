import { GameRoom } from "./room/game-room";
import { answerRelease11 } from "./rpc/release-1-1";

answerRelease11(GameRoom.prototype);

export { AppAccount } from "./apps/app-account";
export { GameDirectory } from "./directory/game-directory";
export { ClayDrawer } from "./drawing/clay-drawer";
export { app as default } from "./http/app";
export { Operator } from "./operator/operator";
export { GameWebhooks } from "./webhooks/game-webhooks";
export { GameRoom };
