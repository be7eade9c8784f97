import { test } from "vitest";
import { table } from "../../testing/rapid-response.ts";

test("R38: the Controller moves another pawn in each ordinary way, and pays for it", () => {
  table({
    seats: [
      { character: "controller", hand: ["atlanta", "kyiv", "naples"] },
      { city: "dublin", hand: ["dublin", "accra"] },
    ],
    labs: ["suva", "perth"],
  })
    .refuses("card-not-held", "direct-flight", { pawn: 1, to: "accra" })
    .refuses("card-not-held", "charter-flight", { pawn: 1, to: "suva" })
    .do("direct-flight", { pawn: 1, to: "kyiv" })
    .do("drive", { pawn: 1, to: "naples" })
    .do("charter-flight", { pawn: 1, to: "suva" })
    .do("shuttle", { pawn: 1, to: "perth" })
    .expect({
      "seats.0.city": "atlanta",
      "seats.0.hand": ["atlanta"],
      "seats.1.city": "perth",
      "seats.1.hand.length": 2,
      actionsLeft: 0,
    });
});

test("R38: a rendezvous moves any pawn to a city that holds another, with consent for another's", () => {
  table({ seats: [{ character: "controller" }, { city: "kyiv" }, { city: "suva" }] })
    .refuses("nobody-there", "rendezvous", { pawn: 1, to: "accra" })
    .refuses("already-there", "rendezvous", { pawn: 1, to: "kyiv" })
    .send(0, "rendezvous", { pawn: 0, to: "kyiv" })
    .send(0, "rendezvous", { pawn: 1, to: "suva" })
    .expect({ "seats.0.city": "kyiv", "seats.1.city": "kyiv" })
    .send(1, "agree")
    .expect({ "seats.1.city": "suva", actionsLeft: 2 });
});

test("R38: the Controller cannot make the Rigger's move, nor anyone else the Controller's", () => {
  const seats = [
    { character: "controller", hand: ["kyiv"] },
    { character: "rigger", hand: ["accra"] },
    { city: "suva" },
  ];
  table({ seats }).refuses("no-ability", "supply-run", { to: "suva", card: "kyiv" });
  table({ seats, active: 1 })
    .refuses("not-your-pawn", "drive", { pawn: 0, to: "halifax" })
    .refuses("not-your-pawn", "direct-flight", { pawn: 0, to: "accra" })
    .refuses("no-ability", "rendezvous", { pawn: 1, to: "suva" });
});
