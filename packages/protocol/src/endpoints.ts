export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** Each route's method and path. Kept apart from the schemas in `routes.ts`, so that a browser loads no zod. */
export const ENDPOINTS = {
  getServer: ["GET", "/api/server"],
  getMe: ["GET", "/api/me"],
  setName: ["PUT", "/api/me"],

  createTable: ["POST", "/api/tables"],
  myTables: ["GET", "/api/me/tables"],
  listedTables: ["GET", "/api/tables"],
  getTable: ["GET", "/api/tables/:tableId"],
  updateTable: ["PATCH", "/api/tables/:tableId"],
  deleteTable: ["DELETE", "/api/tables/:tableId"],
  takeSeat: ["POST", "/api/tables/:tableId/seats/:seat"],
  vacateSeat: ["DELETE", "/api/tables/:tableId/seats/:seat"],
  seatBot: ["PUT", "/api/tables/:tableId/seats/:seat/bot"],
  chooseCharacter: ["PUT", "/api/tables/:tableId/seats/:seat/character"],
  issueSeatToken: ["POST", "/api/tables/:tableId/seats/:seat/token"],
  revokeSeatToken: ["DELETE", "/api/tables/:tableId/seats/:seat/token"],
  reorderSeats: ["PUT", "/api/tables/:tableId/seat-order"],
  removeMember: ["DELETE", "/api/tables/:tableId/members/:personId"],
  unban: ["DELETE", "/api/tables/:tableId/bans/:personId"],
  startTable: ["POST", "/api/tables/:tableId/start"],
  rematch: ["POST", "/api/tables/:tableId/rematch"],

  previewInvitation: ["GET", "/api/invitations/:token"],
  acceptInvitation: ["POST", "/api/invitations/:token"],
  renewInvitation: ["POST", "/api/tables/:tableId/invitations/:kind"],
  revokeInvitation: ["DELETE", "/api/tables/:tableId/invitations/:kind"],

  getLog: ["GET", "/api/tables/:tableId/log"],
  getHistory: ["GET", "/api/tables/:tableId/history"],
  getReplay: ["GET", "/api/tables/:tableId/replay"],
  acceptSpoilers: ["POST", "/api/tables/:tableId/spoilers"],
  getHint: ["POST", "/api/tables/:tableId/hint"],

  createCampaign: ["POST", "/api/campaigns"],
  myCampaigns: ["GET", "/api/me/campaigns"],
  getCampaign: ["GET", "/api/campaigns/:campaignId"],
  renameCampaign: ["PATCH", "/api/campaigns/:campaignId"],
  joinNextGame: ["POST", "/api/campaigns/:campaignId/next-game"],
  removeCampaignMember: ["DELETE", "/api/campaigns/:campaignId/members/:personId"],
  unbanFromCampaign: ["DELETE", "/api/campaigns/:campaignId/bans/:personId"],
  renewCampaignInvitation: ["POST", "/api/campaigns/:campaignId/invitations/:kind"],
  revokeCampaignInvitation: ["DELETE", "/api/campaigns/:campaignId/invitations/:kind"],
  exportCampaign: ["GET", "/api/campaigns/:campaignId/export"],
  importCampaign: ["POST", "/api/imports"],
  markAway: ["POST", "/api/tables/:tableId/seats/:seat/away"],
} as const satisfies Record<string, readonly [Method, string]>;

export type RouteName = keyof typeof ENDPOINTS;
