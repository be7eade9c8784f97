import type { StoryCard } from "@feverline/rules/campaign/story";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import { PIM } from "./chapter.ts";

/** What Pim hears from each city, once outbreaks have shut its airport. */
export const LAST_HEARD: Readonly<Record<CityId, string>> = {
  anchorage:
    "They've parked the snowploughs across the runway. The villages up the coast got everything by air, and keep ringing to ask which day the plane is.",
  vancouver:
    "There are nineteen ships in the bay that aren't allowed to land. At night the crews and the people in the tower blocks flash their lights at each other.",
  "los-angeles":
    "The freeways are empty, and a man's been walking down the middle lane for three days, calling a dog. He rings in from the emergency phones.",
  winnipeg:
    "They're using the curling rink. I asked if they had enough beds in it, and there was a gap, and he said it isn't for the ones who need beds.",
  atlanta:
    "It's our own street. The woman at the sandwich shop has started putting our order out on the pavement, and she doesn't want the plate back.",
  halifax:
    "They've opened the old quarantine station on the island. It was a museum. They just took down the ropes and the little cards, and it was all still there.",
  guadalajara:
    "The bands used to wait in the square to be hired for weddings. They're still getting work. They say they only need to know the one song now.",
  "panama-city":
    "The ships go through the canal with their hatches shut and nobody on deck. Children used to wave at them. They still do, a few.",
  manaus:
    "The river boats are going past without stopping, with the hammocks rolled up. People stand on the landing with their luggage anyway, so as to be seen.",
  "la-paz":
    "It goes for the breath, and there wasn't much up there to begin with. They're carrying the worst ones downhill, as far as they can get, and sitting with them there.",
  recife:
    "They've shut the bridges, and it's all bridges. There's a man on one island whose wife was at the shops on the next. They have breakfast on opposite banks.",
  montevideo:
    "Everybody used to share one gourd of tea along the sea wall. Now they each have their own. The caller said it sounds a small thing, and then couldn't go on.",
  reykjavik:
    "They're all related, you know, it's in a book. So nobody there has heard of a single death that wasn't in the family.",
  dublin:
    "Wakes have been banned, so people stand along the road instead, two metres apart, as it goes by. Yesterday's went back four miles. It was for a postman.",
  lisbon:
    "The old people on the top floors let down baskets for their shopping. The grocer's been keeping a list of the baskets that haven't come down.",
  stockholm:
    "So many of them live alone that nobody knows the numbers. They've asked everyone to put a lamp in the window, and a man goes round on a bicycle looking for gaps.",
  naples:
    "They used to leave a coffee paid for, for whoever came in next and couldn't. One bar's got four hundred paid for, and nobody's come in.",
  kyiv: "People have gone down into the metro, because that's where you go. We keep telling them it's the worst place this time. They say they know, but it's where you go.",
  murmansk:
    "The icebreaker's come in and the crew won't go ashore. They can see their own flats from the deck. One of them's been watching his kitchen light not come on.",
  tbilisi:
    "They can't not have a guest in, it's not in them. So they've been nailing their own doors shut, to be able to say honestly that they can't.",
  yekaterinburg:
    "The trains go through without slowing, and the guards throw the post out on to the platform. There's quite a heap. No one wants to be the one who touches it.",
  tashkent:
    "Each neighbourhood's shut its own gate and cooks one big pot. They send the same amount to every house as before, because nobody will be the one to say a smaller number.",
  irkutsk:
    "A lot of people have walked out into the forest, to the summer huts, with what they could carry. It's not known how many. They didn't want to be counted.",
  yakutsk:
    "The ground's too hard to dig without a fire on it for three days first. He said you can see the fires from anywhere in town, so there's no use the radio being cheerful.",
  "las-palmas":
    "Nine thousand people came for a fortnight's holiday and can't leave. They've run out of clean things and stopped sunbathing. The chambermaids are nursing them, unpaid.",
  dakar:
    "The fishing boats are staying out, with whole families aboard, just beyond the surf. They come in close at dusk and shout to ask who's gone.",
  accra:
    "The carpenters who do the fancy coffins, the fish and the aeroplanes, have put up a notice. It says plain only, until further notice, and that they're sorry.",
  tamanrasset:
    "The lorries have stopped coming across, and everything there came by lorry. They've worked out the flour to the day. They told me the day.",
  ndjamena:
    "The ferry's stopped, and people are wading the river at night to get away. The other side's put out lamps. Nobody's sure whether it's to help them or to see them.",
  alexandria:
    "They've put beds all down the reading room of the library. It's still very quiet. The caller said that's how you know it's bad, nobody's had to be told.",
  "addis-ababa":
    "Every street has a burial club, with a tent and a trumpet, and you pay in all your life. They've all run out of money in the same week. They're still turning up with the tent.",
  muscat:
    "They've shut the old gates at dusk and fired the cannon, for the first time in sixty years. There was one man left who knew how. He'd hoped not to be asked.",
  luanda:
    "The people in the towers have gone, in boats, and taken the generators. It's very dark, and everybody else has noticed exactly who left.",
  "dar-es-salaam":
    "The minibuses have all got names painted on, like God Is Able. They're the ambulances now. A woman told me her son went off in No Hurry.",
  "cape-town":
    "There's one tap to forty houses out on the flats, and we've been telling them to wash their hands and avoid queues. A man rang up to read that back to me.",
  antananarivo:
    "They take their dead out every few years, to rewrap them and tell them the news. The new ones have had to go in a trench. People want to know how they'll ever be told anything.",
  kathmandu:
    "They've run out of wood by the river. People are bringing their own doors. The smoke sits in the valley, and you can't see the mountains at all.",
  colombo:
    "You hang a white flag at the end of the lane when there's been a death. The caller said it looks like a regatta, and then asked me not to repeat that.",
  chengdu:
    "The tea houses are shut, and the old men have been playing mah-jong by shouting across the courtyard. One table's been waiting since Sunday for somebody to take his turn.",
  yangon:
    "The monks go round at dawn with their bowls, and they've turned it about. They set out full now, and leave a bit at each door. They're getting very thin.",
  singapore:
    "They know exactly who has it, and where, and who from. It's all on a beautiful chart. The man who keeps it rang at four in the morning just to say that it hadn't helped.",
  busan:
    "The fish market's shut, and the women have let everything in the tanks go, off the end of the quay. They said they couldn't have one more thing die on the premises.",
  sapporo:
    "People are going to work with it, so as not to let anybody down. One office has been found with everybody at their desks and a note of apology on each.",
  cebu: "Half the nurses in the world come from there, and they're all away nursing somewhere else. They ring me on their breaks to ask about their own mothers.",
  darwin:
    "It's three thousand kilometres to the next hospital, and they've closed the road. They said they're used to being on their own. They said it a few times.",
  perth:
    "They've put a fence across the highway, and people drive two days to stand on either side of it. There's a place where the paint's worn off.",
  sydney:
    "They've closed the beaches, and put up the flags that mean don't go in. People come and sit on the wall in their towels. They don't know where else you go when something's happened.",
  suva: "The outer islands have pulled their canoes up and asked their own children not to come home. They sing to them on the radio. I've been relaying it.",
};

/** After a game: the worst of the cities that it shut, unless the year has heard from it already. */
export function aftermathCard(month: string): StoryCard {
  return {
    id: `${month}-word-from`,
    title: "Word from {place:newly-shut}",
    speaker: PIM,
    text: "{last-heard:newly-shut}",
    effects: [{ effect: "note", kind: "heard-from", place: "newly-shut" }],
  };
}
