export { hasPiece as tokenAt, sitesOf as tokensOf } from "./pieces.ts";
