import type { CityId } from "../../engine/vocabulary.ts";

/** Who steps forward in each city once it trusts the team: a name, and a trade. */
const LOCALS: Readonly<Record<CityId, readonly [name: string, trade: string]>> = {
  anchorage: ["Nita", "bush pilot"],
  vancouver: ["Gurdeep", "crane driver"],
  "los-angeles": ["Marisol", "stunt double"],
  winnipeg: ["Orest", "grain inspector"],
  atlanta: ["Loretta", "bus dispatcher"],
  halifax: ["Angus", "harbour pilot"],
  guadalajara: ["Chayo", "trumpet teacher"],
  "panama-city": ["Eusebio", "tugboat cook"],
  manaus: ["Iracema", "theatre usher"],
  "la-paz": ["Eulalia", "cable-car mechanic"],
  recife: ["Severino", "kite maker"],
  montevideo: ["Washington", "football referee"],
  reykjavik: ["Hrafnhildur", "swimming-pool attendant"],
  dublin: ["Bernadette", "lollipop lady"],
  lisbon: ["Amílcar", "tram driver"],
  stockholm: ["Gunnel", "piano tuner"],
  naples: ["Assunta", "fishmonger"],
  kyiv: ["Oksana", "escalator attendant"],
  murmansk: ["Timofei", "ship's welder"],
  tbilisi: ["Manana", "baker"],
  yekaterinburg: ["Zoya", "gem cutter"],
  tashkent: ["Rustam", "melon seller"],
  irkutsk: ["Bair", "railway guard"],
  yakutsk: ["Sardaana", "plumber"],
  "las-palmas": ["Yeray", "lifeguard"],
  dakar: ["Ndèye", "tailor"],
  accra: ["Comfort", "sign painter"],
  tamanrasset: ["Moussa", "lorry driver"],
  ndjamena: ["Achta", "midwife"],
  alexandria: ["Hamdi", "bookbinder"],
  "addis-ababa": ["Tigist", "running coach"],
  muscat: ["Khalfan", "boatbuilder"],
  luanda: ["Esperança", "fruit seller"],
  "dar-es-salaam": ["Mwajuma", "bus conductor"],
  "cape-town": ["Thandeka", "choir mistress"],
  antananarivo: ["Fetra", "taxi driver"],
  kathmandu: ["Dawa", "porter"],
  colombo: ["Nirmala", "tea taster"],
  chengdu: ["Xiulan", "park gardener"],
  yangon: ["Thida", "umbrella mender"],
  singapore: ["Halimah", "lift engineer"],
  busan: ["Sun-ja", "diver"],
  sapporo: ["Minoru", "snowplough driver"],
  cebu: ["Dodong", "guitar maker"],
  darwin: ["Noeline", "park ranger"],
  perth: ["Clive", "beekeeper"],
  sydney: ["Thuy", "ticket collector"],
  suva: ["Mereoni", "netball umpire"],
};

export function localOf(city: CityId): { name: string; trade: string } {
  const local = LOCALS[city];
  if (!local) throw new RangeError(`${city} has no local helper`);
  return { name: local[0], trade: local[1] };
}
