import { recall } from "@feverline/rules/campaign/annals";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import type { YearPosition } from "@feverline/rules/long-year/state";

/** So many calls a year are told by their reason. After that, Pim says who was on the line. */
export const TELLINGS_OF_A_REASON = 2;

/** Each is true in any month, whatever the city has been through. */
export const VOICES: Readonly<Record<CityId, string>> = {
  anchorage: "It's a man in a cabin who has to pedal to transmit, so he was quite brief.",
  vancouver: "They apologised for ringing, and then for apologising.",
  "los-angeles":
    "Somebody's assistant asked me to hold, and then there wasn't anybody else. It was just the assistant.",
  winnipeg: "It's a party line, and I could hear about nine farms agreeing.",
  atlanta: "It's the bus depot. They say they knew us when we had one kettle.",
  halifax: "He gave me the wind and the visibility first, and then said how bad it was in the same voice.",
  guadalajara: "A whole family, passing the receiver along. The grandmother went last and did the asking.",
  "panama-city":
    "It came by lamp, ship to ship, the length of the canal. There's a bit about bananas that I think got in on the way.",
  manaus: "She'd been two days in a canoe to get to the telephone, and she asked if it was a bad moment.",
  "la-paz": "They stop for breath between sentences, and I kept thinking that was all of it.",
  recife: "From a call box on the beach, with a queue behind him passing up coins.",
  montevideo: "An old gentleman who had it all written out, and read me the commas.",
  reykjavik:
    "It was the mayor. She's in the book under her first name, and she was doing the sheets while she talked.",
  dublin: "It took twenty minutes, because she had to find out first who my people were.",
  lisbon: "He said he didn't expect anything to come of it. He seemed to find that restful.",
  stockholm: "They'd held a meeting on whether it was bad enough to bother us. It was a short meeting.",
  naples: "Three people rang from the same room, to contradict each other. They agreed on the main thing.",
  kyiv: "She said they were managing, and I said oh good, and she said no, listen to how I'm saying it.",
  murmansk: "In Morse. He has a telephone, but he says people can hear your feelings on it.",
  tbilisi:
    "They drank my health before they'd say what it was, and then my mother's. It's urgent, apparently.",
  yekaterinburg: "A foreman, with the figures by street. He got to one street and had to start it again.",
  tashkent:
    "The oldest man in the lane rang, as is proper, with his granddaughter behind him saying it all first.",
  irkutsk: "It's the stationmaster. He can only talk between trains, so I've had it in three parts.",
  yakutsk: "They say it's nothing, by their standards, and they only mention it because of the children.",
  "las-palmas": "A hotel receptionist, who said it in five languages and then in her own voice.",
  dakar: "They've sent it as a song, so that I wouldn't forget. I haven't been able to.",
  accra: "A schoolboy, chosen for his marks. He'd been told to say “kindly”, and he said it eleven times.",
  tamanrasset: "There's one hill where you can get a signal, and a man's been living on it since Monday.",
  ndjamena: "They get four minutes of generator a day, and they spent it on us.",
  alexandria:
    "A retired judge. He put the case for the other towns first, very fairly, and then his voice went.",
  "addis-ababa": "They'd said two o'clock, by their way of counting, and I was six hours out. They'd waited.",
  muscat:
    "He asked if there was any news, and I said no, and he said none there either. That's manners. Then he told me.",
  luanda: "She's borrowed the telephone where she cleans, so she had to keep the hoover going.",
  "dar-es-salaam": "They began by saying sorry for my work. It's just a thing they say, but nobody had.",
  "cape-town": "Two neighbours who haven't spoken since a hedge. They had an earpiece each.",
  antananarivo:
    "He began with a proverb about a chameleon, and I'd taken down a good deal of it before I saw that it was us.",
  kathmandu:
    "The message came down the hill by four people, running, and the last one couldn't speak for a bit.",
  colombo:
    "An auntie, I don't know whose. I've agreed to get my hair cut, but I said the rest was up to you.",
  chengdu: "A committee of grandmothers. They asked if I'd eaten, and didn't believe me.",
  yangon: "There's a telephone on a table in the street, and a lady who minds it. She rang on her own money.",
  singapore: "They've sent in the form. We haven't got a form, so they had to design it first.",
  busan: "I thought she was telling me off, but it seems that's the accent, and she was being tender.",
  sapporo: "He said that things were a little difficult. I've looked it up, and there isn't anything worse.",
  cebu: "It's a radio station, and I was on the air before I knew. Somebody's dedicated a song to our answer.",
  darwin: "They said no worries, and then listed them.",
  perth: "They asked if we still had them on the map. I said of course, and found the pin on the floor.",
  sydney: "A porter, who said it was all a bit average. I could hear the trolleys going by.",
  suva: "It's already tomorrow there, and they say it's no better.",
};

/** For a city that is ringing now, unless the year has heard it already. */
export function freshVoiceOf(now: YearPosition, city: CityId): string | undefined {
  const calls = recall(now, { kinds: ["called"] }).filter(({ about }) => about !== "home");
  const isHeard = calls.some(
    (call) =>
      call.city === city &&
      call.game < (now.campaign?.results.length ?? 0) &&
      calls.filter(({ about, game }) => about === call.about && game <= call.game).length >
        TELLINGS_OF_A_REASON,
  );
  return isHeard ? undefined : VOICES[city];
}
