import type { CityId } from "@feverline/rules/engine/vocabulary";

/** What each city's helper does first, as the ledger has it. It follows their name and trade. */
export const FIRST_DEEDS: Readonly<Record<CityId, string>> = {
  anchorage:
    "has taken the passenger seat out and put a cot in. She lands on anything flat and several things that are not.",
  vancouver:
    "can see the whole east side from his cab, and rings us when a curtain has stayed shut two days running.",
  "los-angeles":
    "has been vaccinated in public forty times, with water, to show how. She falls over only when asked.",
  winnipeg:
    "can smell damp in a silo from the road, and it turns out that he can do the same with a sickroom.",
  atlanta: "has rerouted the number 12 past our door. She says that it was always meant to go that way.",
  halifax:
    "boards every ship at the harbour mouth with a thermometer behind his ear. Captains have stopped arguing.",
  guadalajara:
    "has her pupils practise under the windows of the quarantined. Recoveries are said to be very rapid.",
  "panama-city":
    "makes broth for ninety in a galley built for one, and passes it up the sides of ships on a boathook.",
  manaus:
    "has bedded out the opera house by rows. The convalescents are in the boxes and have become insufferable.",
  "la-paz":
    "runs the night cars empty for us, with the lights off, so that nobody need be carried up those steps.",
  recife: "has given every street a red kite to fly when it needs a nurse. He spends his days looking up.",
  montevideo: "keeps our queue. Nobody has pushed in since he showed a bishop a yellow card.",
  reykjavik:
    "has spent thirty years making strangers wash properly, and says that she has been waiting for this.",
  dublin:
    "knows every child by name and notices which is missing. She has stopped a lorry for us, with the lollipop.",
  lisbon:
    "takes the medicine up the hill on the first tram, and rings the bell twice at each house that is expecting it.",
  stockholm: "is let into houses that will not let us in. She listens to the piano, and then to the chests.",
  naples:
    "has given us half her ice. She tells the whole market who has not been for their dose, from where she stands.",
  kyiv: "has sat at the bottom of the same escalator for nineteen years, and can tell a fever at sixty metres, descending.",
  murmansk: "has made eleven stoves out of a trawler. He says that the owner has been told.",
  tbilisi:
    "is up at three in any case. She leaves a loaf on each sick step, and tells us which are still there at noon.",
  yekaterinburg:
    "has reground the lenses of our microscope. She was appalled at what we had been managing with.",
  tashkent:
    "raps a patient on the back with one knuckle and listens. Consolata has checked, and he is usually right.",
  irkutsk: "carries our post in his cap for three days in each direction, and will not be thanked.",
  yakutsk: "has got running water into the ward. We are asked not to enquire whose.",
  "las-palmas": "has moved his tall chair from the beach to the market, and blows his whistle at coughing.",
  dakar:
    "has made six hundred masks, no two alike. There are people wearing them who do not believe in the fever.",
  accra:
    "has painted the symptoms on the side of every minibus. The man with the rash is said to be her brother-in-law.",
  tamanrasset: "will take anything anywhere, provided that it is not urgent. He then drives all night.",
  ndjamena: "delivered most of the district, and it still does as she says.",
  alexandria:
    "has sewn our loose case notes into volumes, and in doing so noticed something about the wells that we had not.",
  "addis-ababa": "sends her juniors out with the samples. They beat the van, and she makes them do it again.",
  muscat: "has built twenty beds. They are pointed at one end, and nobody has ever slept so well.",
  luanda: "walks the whole town daily with a basin on her head. There are now dressings under the mangoes.",
  "dar-es-salaam":
    "can get thirty-one people into any space. We have put her in charge of getting them out again.",
  "cape-town": "has set the dosing instructions for four voices. I have had them in my head since Tuesday.",
  antananarivo: "switches off his engine downhill to save our petrol. The patients arrive very alert.",
  kathmandu:
    "has carried a refrigerator to a village that we had marked as unreachable. He asked if there was anything else.",
  colombo: "can tell by one sip whether water has been boiled, and for how long, and who was in a hurry.",
  chengdu:
    "has the morning exercise class standing two metres apart, and counts them. She goes round to the gaps.",
  yangon: "has mended our tents, our stretchers and a splint. Everything that she touches now folds.",
  singapore:
    "has keys to the top of every block, and has found nine old people who had not liked to bother anybody.",
  busan:
    "is seventy-four, and holds her breath for the whole of each house call. We have told her that this is not necessary.",
  sapporo:
    "has nothing to plough for half the year and knows every lane. He arrives before we have finished telephoning.",
  cebu: "makes our stethoscopes out of offcuts. A bad lung sounds quite beautiful on them.",
  darwin: "has put up signs about the fever in the style of her signs about crocodiles. They are obeyed.",
  perth: "already owned the suit. He moves slowly, and frightened people settle when he comes in.",
  sydney: "never forgets a face, and can say who sat next to whom on any ferry since the new year.",
  suva: "enforces the one-metre rule. She says that it has always been the rule.",
};
