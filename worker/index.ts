export { app as default } from "./api/app.ts";
export { DeskObject } from "./desk/desk-object.ts";
export { LobbyObject } from "./lobby/lobby-object.ts";
export { PlayerObject } from "./player/player-object.ts";
export { CodeObject } from "./room/code-object.ts";
export { RoomObject } from "./room/room-object.ts";
export { TableObject } from "./table/table-object.ts";
